"""What every game needs: the scene, the table that rules ask, the runner and the views."""

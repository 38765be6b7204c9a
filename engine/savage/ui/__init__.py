"""What a page is offered: views, panels, buttons and the reference. It decides no rule."""

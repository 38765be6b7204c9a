"""What every request passes: guards, rate limits, cookies, and finding its room and seat."""

"""What has changed, between model versions and between windows."""

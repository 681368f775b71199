"""What every part of the server uses: logs, metrics, rates and the event loop."""

"""python-socketio's handlers, and our guards round them."""

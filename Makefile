# Pass arguments with ARGS, as in: make run ARGS="--port 8000"
PYTHON ?= python3
TASKS := run app dev test test-rest bench lint format types wheels

.PHONY: $(TASKS)
$(TASKS):
	@$(PYTHON) -m tools.tasks $@ $(ARGS)

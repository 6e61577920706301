"""What `rasa run actions` loads. Add your own actions in files beside this one."""

import tactful.actions.declared  # noqa: F401

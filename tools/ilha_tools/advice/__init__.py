"""The statistics behind "How to play well": `python -m ilha_tools.advice GAME FILE`."""

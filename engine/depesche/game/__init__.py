"""The GM's game file: settings, inbox and history. It is never sent to anyone."""

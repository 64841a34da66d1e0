"""The long step of a run: explaining its sample chunk by chunk, in this process or in workers."""

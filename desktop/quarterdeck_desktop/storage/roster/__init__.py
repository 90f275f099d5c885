"""Reading a crew list as people really keep one."""

"""From the parameters of a stage to the moment that it shows, and on to the next one."""

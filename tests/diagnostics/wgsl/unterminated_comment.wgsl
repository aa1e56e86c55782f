const a = 1; /* closed /* and nested */ too */
/* open /* though this one closes */ // error[unterminated]

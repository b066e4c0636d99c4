# The name of each remembered face that has one. It is latched, and sent when it changes.

string[] ids
# In the same order.
string[] names

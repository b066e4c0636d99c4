# The arrays that compiled loops take. Each use states its own shape and unit.

ctypedef Py_ssize_t Index
ctypedef Py_ssize_t[:] Indices
ctypedef double[:] Reals
ctypedef double[:, :] Matrix
ctypedef double[:, :, :] Reals3D
ctypedef double[:, :, :, :] Reals4D
ctypedef double complex[:] Points
ctypedef double complex[:, :] PointTable
ctypedef float[:] Outputs
ctypedef float[:, :, :] Places
ctypedef const unsigned char[:, ::1] Grey
ctypedef const unsigned char[:, :, :, ::1] Profiles
ctypedef const unsigned short[:, ::1] Sums
ctypedef float[:, ::1] Plane
ctypedef float[:, :, ::1] Crops
ctypedef const unsigned char[:] States
ctypedef unsigned char[:] StatesOut

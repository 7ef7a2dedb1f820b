// Defines three symbols that new C and C++ headers refer to, but that the libraries on older
// handhelds lack. With them, a core built by a new toolchain still loads there. scripts/matrix
// checks which library versions the core needs.
//
// Each definition must match its header's declaration, and is compiled only where there is one.
// link.T keeps them private to the shared library. They are left out of a static library, where
// they would replace the frontend's.
#include <cstdlib>
#include <memory>

#if defined(__GLIBC__) && defined(_GLIBCXX_RELEASE)
// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static)

#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
/// From glibc 2.32. False is always safe: reference counts are then atomic.
char __libc_single_threaded = 0;
#endif

#if _GLIBCXX_RELEASE >= 9
/// This matters only for a shared_ptr that is passed to code from before GCC 9, and none is.
bool std::_Sp_make_shared_tag::_S_eq(const type_info& /*type*/) noexcept { return false; }
#endif

#if _GLIBCXX_RELEASE >= 11
/// The core catches nothing, so the exception would end the process too.
void std::__throw_bad_array_new_length() { std::abort(); }
#endif

// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)
#endif

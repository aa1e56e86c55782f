#include "platform.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <ctype.h>
#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void prepare_process(void) {
    _fmode = _O_BINARY;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0); // into a file or a pipe it would be buffered
}

bool errors_go_to_terminal(void) {
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

unsigned core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

bool is_separator(char byte) {
    return byte == '/' || byte == '\\';
}

size_t drive_length(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
}

// Only to ask about it. Folders can be opened so too.
static HANDLE open_to_ask(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

// The C library's stat gives every file the number 0.
static FileStatus describe(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION known;
    if (file == INVALID_HANDLE_VALUE)
        return (FileStatus){0};
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &known))
        return (FileStatus){.kind = KIND_STREAM};
    return (FileStatus){
        .kind = known.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? KIND_FOLDER : KIND_REGULAR,
        .identity = {known.dwVolumeSerialNumber,
                     (unsigned long long)known.nFileIndexHigh << 32 | known.nFileIndexLow},
        .size = known.nFileSizeHigh ? UINT32_MAX : known.nFileSizeLow,
        .permissions = 0666};
}

FileStatus status_of_path(const char *path) {
    HANDLE file = open_to_ask(path);
    FileStatus status = describe(file);
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    return status;
}

static bool is_link(const char *path) {
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(path, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           entry.dwReserved0 == IO_REPARSE_TAG_SYMLINK;
}

FileStatus status_of_entry(const char *path) {
    return is_link(path) ? (FileStatus){.kind = KIND_LINK} : status_of_path(path);
}

FileStatus status_of_descriptor(int file) {
    return describe((HANDLE)_get_osfhandle(file));
}

// A link that leads nowhere counts as none, and so is replaced.
bool read_link(Buffer *target, const char *path) {
    return is_link(path) && find_real_path(target, path);
}

bool find_real_path(Buffer *real, const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    char text[4 * MAX_PATH];
    DWORD length = GetFinalPathNameByHandleA(file, text, sizeof text, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    if (length == 0 || length >= sizeof text)
        return false;
    buffer_add(real, text, length);
    return true;
}

// The C library calls a folder forbidden, and a name with a character such as '<' invalid.
int open_to_read(const char *path) {
    int file = _open(path, _O_RDONLY);
    if (file < 0 && errno == EINVAL)
        errno = ENOENT;
    else if (file < 0 && errno == EACCES && status_of_path(path).kind == KIND_FOLDER)
        errno = EISDIR;
    return file;
}

int make_folder(const char *path) {
    return _mkdir(path) == 0 ? 0 : errno;
}

int move_file(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : EACCES;
}

#endif

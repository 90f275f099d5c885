/* For Wine only: Qt asks for the monitor's colour profile, and is content to find none. */
__declspec(dllexport) void *OpenColorProfileW(void) { return 0; }
__declspec(dllexport) int CloseColorProfile(void) { return 0; }
__declspec(dllexport) int GetColorProfileFromHandle(void) { return 0; }
__declspec(dllexport) void *WcsCreateIccProfile(void) { return 0; }

// Marks what the page may call. Its TypeScript declares each of them again.
#pragma once

#define EXPORT __attribute__((visibility("default")))

// Zod would try to compile its parsers, which the page's security policy refuses and reports.
// It reads this as each schema is made, so this module comes before any that makes one.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// Names. They outlive their scope, so that the second pass finds a label before it comes to it.
#include "assembler/assembler.h"

#include "base/hash.h"
#include "formats/cp932.h"

Scope scope_inside(Assembler *as, const Scope *outer) {
    return (Scope){++as->scope_count, outer};
}

static Symbol **bucket_of(Assembler *as, uint64_t name_hash, int scope) {
    return &as->buckets[(name_hash + (uint64_t)scope) % SYMBOL_BUCKETS];
}

static bool share_names(SymbolKind a, SymbolKind b) {
    return a == b || (a <= SYMBOL_NUMBERED && b <= SYMBOL_NUMBERED);
}

static Symbol *find_in(Symbol *symbol, const char *name, int scope, SymbolKind kind) {
    while (symbol && (symbol->scope != scope || !share_names(symbol->kind, kind) ||
                      strcmp(symbol->name, name) != 0))
        symbol = symbol->next;
    return symbol;
}

Symbol *symbol_define(Assembler *as, const Scope *scope, const char *name, SymbolKind kind) {
    Symbol **bucket = bucket_of(as, hash_bytes(text_bytes(name)), scope->id);
    Symbol *symbol = find_in(*bucket, name, scope->id, kind);
    if (symbol && symbol->pass == as->pass)
        fail(as->work, "%s is already defined at %s:%d", name, symbol->defined_at->path,
             symbol->defined_at->line);
    if (!symbol) {
        symbol = workspace_allocate(as->work, sizeof *symbol);
        *symbol = (Symbol){.name = name, .scope = scope->id, .next = *bucket};
        *bucket = symbol;
    }
    symbol->kind = kind;
    symbol->pass = as->pass;
    symbol->defined_at = as->work->at;
    return symbol;
}

// `later` receives one that would have been found, had it been defined yet.
static const Symbol *find_visible(Assembler *as, const char *name, SymbolKind kind,
                                  const Symbol **later) {
    uint64_t hash = hash_bytes(text_bytes(name));
    for (const Scope *scope = as->scope; scope; scope = scope->outer) {
        const Symbol *symbol = find_in(*bucket_of(as, hash, scope->id), name, scope->id, kind);
        if (symbol && (symbol->pass == as->pass || symbol->kind == SYMBOL_NUMBERED))
            return symbol;
        if (symbol)
            *later = symbol;
    }
    return NULL;
}

const Symbol *symbol_find(Assembler *as, const char *name, SymbolKind kind) {
    const Symbol *later = NULL;
    return find_visible(as, name, kind, &later);
}

Value symbol_value(Assembler *as, const char *name) {
    const Symbol *later = NULL;
    const Symbol *symbol = find_visible(as, name, SYMBOL_CONSTANT, &later);
    if (symbol)
        return symbol->value;
    if (as->pass < LAST_PASS)
        return (Value){.kind = VALUE_PENDING, .text = name};
    if (later)
        fail(as->work, "%s is used before its definition at %s:%d", name, later->defined_at->path,
             later->defined_at->line);
    fail(as->work, "%s is not defined", name);
}

#include "pg/survey/relations.h"

#include "access/htup_details.h"
#include "access/relation.h"
#include "catalog/pg_inherits.h"
#include "catalog/pg_type.h"
#include "executor/spi.h"
#include "miscadmin.h"
#include "parser/parse_coerce.h"
#include "storage/bufmgr.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"
#include "utils/rls.h"

#include "core/check/random.h"

/* A page's rows are alike, so a sample needs many pages. */
#define FEWEST_PAGES 64
#define ASSUMED_ROWS_A_PAGE 30

/* A view has no pages. So many times the sample's size are read from its start. */
#define VIEW_FACTOR 10

#define FETCHED 1000

List *all_tables(void)
{
    List *rows =
        select_from_catalogue("SELECT c.oid "
                              "FROM pg_class c "
                              "JOIN pg_namespace n ON n.oid = relnamespace "
                              "WHERE relkind IN ('r', 'p', 'm') AND NOT relispartition"
                              "  AND (relispopulated OR relkind = 'p')"
                              "  AND nspname !~ '^pg_' AND nspname <> 'information_schema' "
                              "ORDER BY nspname, relname");
    List *tables = NIL;
    ListCell *cell;

    foreach (cell, rows)
        tables = lappend_oid(tables, atooid(((char **)lfirst(cell))[0]));
    return tables;
}

ValueKind kind_of_type(Oid type)
{
    Oid base = getBaseType(type);
    Oid element = get_element_type(base);

    base = OidIsValid(element) ? getBaseType(element) : base;
    if (base == INT4OID || base == INT8OID || base == NUMERICOID)
        return NUMBER_KIND;
    if (base == JSONOID || base == JSONBOID)
        return base == JSONOID ? JSON_KIND : JSONB_KIND;
    return base != NAMEOID && TypeCategory(base) == TYPCATEGORY_STRING && get_typlen(base) == -1
               ? TEXT_KIND
               : NOT_SURVEYED;
}

static char *readable_columns(Oid relation)
{
    List *columns = select_from_catalogue("SELECT quote_ident(attname), atttypid "
                                          "FROM pg_attribute "
                                          "JOIN pg_class c ON c.oid = attrelid "
                                          "WHERE attrelid = %u AND attnum > 0 AND NOT attisdropped"
                                          "  AND has_schema_privilege(relnamespace, 'USAGE')"
                                          "  AND has_column_privilege(attrelid, attnum, 'SELECT') "
                                          "ORDER BY attnum",
                                          relation);
    StringInfo names = makeStringInfo();
    ListCell *cell;

    foreach (cell, columns) {
        char **column = lfirst(cell);

        if (kind_of_type(atooid(column[1])) != NOT_SURVEYED)
            add_to_list(names, ", ", "%s", column[0]);
    }
    return names->len ? names->data : NULL;
}

typedef struct Extent {
    List *leaves;
    bool has_foreign_leaf;
    double pages;
    double rows; /* as estimated */
} Extent;

static Extent extent_of(Oid relation)
{
    List *members = get_rel_relkind(relation) == RELKIND_PARTITIONED_TABLE
                        ? find_all_inheritors(relation, AccessShareLock, NULL)
                        : list_make1_oid(relation);
    Extent extent = {0};
    ListCell *cell;

    foreach (cell, members) {
        Relation member = relation_open(lfirst_oid(cell), NoLock);
        Form_pg_class form = member->rd_rel;

        extent.has_foreign_leaf |= form->relkind == RELKIND_FOREIGN_TABLE;
        if (form->relkind == RELKIND_RELATION || form->relkind == RELKIND_MATVIEW) {
            double pages = RelationGetNumberOfBlocks(member);

            extent.leaves = lappend_oid(extent.leaves, lfirst_oid(cell));
            extent.pages += pages;
            extent.rows += pages * (form->relpages > 0 && form->reltuples > 0
                                        ? (double)form->reltuples / form->relpages
                                        : ASSUMED_ROWS_A_PAGE);
        }
        relation_close(member, NoLock);
    }
    return extent;
}

/* Keeps each row that the query gives with equal chance. */
static RowSample draw_rows(const char *query, int size)
{
    MemoryContext callers = CurrentMemoryContext;
    Portal portal =
        SPI_cursor_open_with_args(NULL, query, 0, NULL, NULL, NULL, true, CURSOR_OPT_NO_SCROLL);
    uint64_t random = 0;
    size_t seen = 0;

    MemoryContextSwitchTo(callers);

    RowSample sample = {CreateTupleDescCopy(portal->tupDesc), palloc(size * sizeof(HeapTuple)), 0};

    do {
        SPI_cursor_fetch(portal, true, FETCHED);
        MemoryContextSwitchTo(callers);
        for (uint64 i = 0; i < SPI_processed; i++) {
            size_t slot =
                ++seen <= (size_t)size ? (size_t)sample.count++ : draw_below(&random, seen);

            if (slot < (size_t)size && seen > (size_t)size)
                heap_freetuple(sample.rows[slot]);
            if (slot < (size_t)size)
                sample.rows[slot] = heap_copytuple(SPI_tuptable->vals[i]);
        }
        SPI_freetuptable(SPI_tuptable);
    } while (SPI_processed == FETCHED);
    SPI_cursor_close(portal);
    return sample;
}

static char *sampling_query(const char *columns, Oid table, double percent)
{
    return psprintf("SELECT %s FROM %s %s TABLESAMPLE pg_catalog.system (%.9f) REPEATABLE (0)",
                    columns, get_rel_relkind(table) == RELKIND_PARTITIONED_TABLE ? "" : "ONLY",
                    relation_name(table), Min(percent, 100));
}

/* Its own partitions are read one by one, which its policies would not see. */
static char *query_without_foreign(const char *columns, Oid table, const Extent *extent,
                                   double percent)
{
    StringInfo query = makeStringInfo();
    ListCell *cell;

    if (check_enable_rls(table, InvalidOid, true) == RLS_ENABLED)
        return NULL;
    foreach (cell, extent->leaves)
        if (is_true(first_value(
                select_from_catalogue("SELECT has_table_privilege(oid, 'SELECT')"
                                      "   AND has_schema_privilege(relnamespace, 'USAGE') "
                                      "FROM pg_class "
                                      "WHERE oid = %u",
                                      lfirst_oid(cell)))))
            add_to_list(query, " UNION ALL ", "%s",
                        sampling_query(columns, lfirst_oid(cell), percent));
    return query->len ? query->data : NULL;
}

RowSample sample_relation(Oid relation, int size, bool is_named)
{
    bool is_readable = readable_columns(relation) != NULL;

    /* This raises for a table that was dropped, which only the query above may have made known. */
    const char *name = relation_name(relation);

    if (!is_readable)
        return (RowSample){0};
    relation_close(relation_open(relation, AccessShareLock), NoLock);

    const char *columns = readable_columns(relation);
    Extent extent = extent_of(relation);
    RowSample sample = {0};

    if (!extent.leaves || (extent.has_foreign_leaf && is_named))
        return is_named ? draw_rows(psprintf("SELECT %s FROM %s LIMIT %d", columns, name,
                                             VIEW_FACTOR * size),
                                    size)
                        : sample;

    double percent = 100 * Max(FEWEST_PAGES / (extent.pages + 1), 2.0 * size / (extent.rows + 1));

    /* Once more with ten times the pages, where they turn out to be nearly empty. */
    for (int factor = 1; factor <= 10 && sample.count < size && (factor == 1 || percent < 100);
         factor *= 10) {
        const char *query =
            extent.has_foreign_leaf
                ? query_without_foreign(columns, relation, &extent, percent * factor)
                : sampling_query(columns, relation, percent * factor);

        if (query)
            sample = draw_rows(query, size);
    }
    return sample;
}

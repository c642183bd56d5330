\echo Use "ALTER EXTENSION checkdigit UPDATE" to load this file. \quit

-- A NULL scheme must neither blank a column nor pass a constraint, so these see it themselves.

ALTER FUNCTION checkdigit_clean(text, text, boolean) CALLED ON NULL INPUT;
ALTER FUNCTION checkdigit_normalize(text, text) CALLED ON NULL INPUT;
ALTER FUNCTION checkdigit_normalize(numeric, text) CALLED ON NULL INPUT;
ALTER FUNCTION checkdigit_format(text, text) CALLED ON NULL INPUT;

-- After an error in a parallel query, the leader or the workers that it stops log the statement.

ALTER FUNCTION checkdigit_normalize(text, text) PARALLEL UNSAFE;
ALTER FUNCTION checkdigit_normalize(numeric, text) PARALLEL UNSAFE;
ALTER FUNCTION checkdigit_format(text, text) PARALLEL UNSAFE;
ALTER FUNCTION checkdigit_generate(text, text) PARALLEL UNSAFE;

-- Constraints and cleaning

COMMENT ON FUNCTION checkdigit_is_canonical(text, text) IS
'whether the value is valid and already in normal form';

CREATE FUNCTION checkdigit_require(value text, scheme text)
RETURNS boolean AS 'MODULE_PATHNAME'
LANGUAGE c IMMUTABLE PARALLEL UNSAFE COST 2;
COMMENT ON FUNCTION checkdigit_require(text, text) IS
'true for a valid value in normal form; otherwise raises, with the cause. The one to use in CHECK';

CREATE FUNCTION checkdigit_fill(value text, scheme text)
RETURNS text AS 'MODULE_PATHNAME'
LANGUAGE c IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION checkdigit_fill(text, text) IS
'as checkdigit_clean, and also fills one or two ? when exactly one usual number fits';

-- Numeric values. Integers reach these by their implicit cast.

CREATE FUNCTION checkdigit_require(value numeric, scheme text)
RETURNS boolean AS 'MODULE_PATHNAME', 'checkdigit_require_numeric'
LANGUAGE c IMMUTABLE PARALLEL UNSAFE COST 11;
COMMENT ON FUNCTION checkdigit_require(numeric, text) IS
'true for a valid value, after restoring leading zeros; otherwise raises, with the cause';

CREATE FUNCTION checkdigit_is_canonical(value numeric, scheme text)
RETURNS boolean AS 'MODULE_PATHNAME', 'checkdigit_valid_numeric'
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 11;
COMMENT ON FUNCTION checkdigit_is_canonical(numeric, text) IS
'whether the value is valid in the scheme, after restoring leading zeros';

CREATE FUNCTION checkdigit_key(value numeric, scheme text)
RETURNS text AS 'MODULE_PATHNAME', 'checkdigit_key_numeric'
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 12;
COMMENT ON FUNCTION checkdigit_key(numeric, text) IS
'the key of the value, after restoring leading zeros; NULL if not valid';

CREATE FUNCTION checkdigit_format(value numeric, scheme text)
RETURNS text AS 'MODULE_PATHNAME', 'checkdigit_format_numeric'
LANGUAGE c IMMUTABLE PARALLEL UNSAFE COST 14;
COMMENT ON FUNCTION checkdigit_format(numeric, text) IS
'the customary printed form of a valid value, after restoring leading zeros';

CREATE FUNCTION checkdigit_suggestions(value numeric, scheme text)
RETURNS text[] AS 'MODULE_PATHNAME', 'checkdigit_suggestions_numeric'
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 500;
COMMENT ON FUNCTION checkdigit_suggestions(numeric, text) IS
'valid numbers one slip away from the value, after restoring leading zeros';

CREATE FUNCTION checkdigit_compute(value numeric, scheme text)
RETURNS text AS 'MODULE_PATHNAME', 'checkdigit_compute_numeric'
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 14;
COMMENT ON FUNCTION checkdigit_compute(numeric, text) IS
'the check characters for a payload, after restoring leading zeros';

CREATE FUNCTION checkdigit_generate(value numeric, scheme text)
RETURNS text AS 'MODULE_PATHNAME', 'checkdigit_generate_numeric'
LANGUAGE c IMMUTABLE STRICT PARALLEL UNSAFE COST 14;
COMMENT ON FUNCTION checkdigit_generate(numeric, text) IS
'a payload with its check characters in their place, after restoring leading zeros';

-- Some of 1.0's answers have changed, so what stores them is rebuilt or named. This script runs as
-- a superuser: it may REINDEX, which runs as the table's owner, but must not read a user's table.

DO $$
DECLARE
    path pg_catalog.text := pg_catalog.current_setting('search_path');
    dependent record;
    stale pg_catalog.text[] := '{}';
    unchecked pg_catalog.text[] := '{}';
BEGIN
    PERFORM pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);

    FOR dependent IN
        WITH RECURSIVE affected (classid, objid, objsubid) AS (
            SELECT d.classid, d.objid, 0
            FROM pg_depend d JOIN pg_extension e ON e.oid = d.refobjid JOIN pg_proc p ON p.oid = d.objid
            WHERE d.refclassid = 'pg_extension'::regclass AND d.classid = 'pg_proc'::regclass
              AND e.extname = 'checkdigit'
              AND p.proname !~ '^(luhn_fill|mynumber_fill|rounding_.*|checkdigit_scheme_rows)$'
            UNION
            -- On through views, and through the functions whose bodies the server has parsed.
            SELECT CASE WHEN r.oid IS NULL THEN d.classid ELSE 'pg_class'::regclass END,
                   coalesce(r.ev_class, d.objid), d.objsubid
            FROM affected a
            JOIN pg_depend d ON (d.refclassid, d.refobjid) = (a.classid, a.objid) AND d.deptype = 'n'
            LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
                                  AND r.ev_type = '1'
            WHERE a.classid IN ('pg_proc'::regclass, 'pg_operator'::regclass)
               OR a.classid = 'pg_class'::regclass
              AND a.objid IN (SELECT oid FROM pg_class WHERE relkind = 'v')
        )
        SELECT pg_describe_object(a.classid, a.objid, a.objsubid) AS description, a.objid,
               c.relkind = 'i' AS is_index, c.relpersistence <> 't' AND i.indisvalid AS can_rebuild,
               c.relkind = 'p' AND a.objsubid = 0 AS is_partition_key
        FROM affected a
        LEFT JOIN pg_class c ON a.classid = 'pg_class'::regclass AND c.oid = a.objid
        LEFT JOIN pg_index i ON i.indexrelid = c.oid
        WHERE c.relkind NOT IN ('v', 'I') OR a.classid = 'pg_constraint'::regclass
           OR a.classid = 'pg_attrdef'::regclass AND a.objid IN (
               SELECT d.oid FROM pg_attrdef d JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
               WHERE attgenerated = 's')
        ORDER BY 1
    LOOP
        IF dependent.is_index IS NOT TRUE THEN
            unchecked := unchecked || concat(
                CASE WHEN dependent.is_partition_key THEN 'partition key of ' END,
                regexp_replace(dependent.description, '^default value for ', ''));
        ELSIF NOT dependent.can_rebuild THEN
            stale := stale || dependent.description;
        ELSE
            BEGIN
                EXECUTE format('REINDEX INDEX %s', dependent.objid::regclass);
            EXCEPTION WHEN OTHERS THEN
                -- Only the code: the message may quote a value.
                stale := stale || format('%s (SQLSTATE %s)', dependent.description, SQLSTATE);
            END;
        END IF;
    END LOOP;

    IF cardinality(stale) > 0 THEN
        RAISE WARNING 'checkdigit could not rebuild: %', array_to_string(stale, ', ')
        USING DETAIL = 'These still hold the answers of version 1.0, so queries may miss rows.',
              HINT = 'Follow the upgrade steps in CHANGELOG.md, then REINDEX them.';
    END IF;
    IF cardinality(unchecked) > 0 THEN
        RAISE WARNING 'checkdigit did not check: %', array_to_string(unchecked, ', ')
        USING DETAIL = 'These depend on functions that now answer differently for some values.',
              HINT = 'Follow the upgrade steps in CHANGELOG.md.';
    END IF;
    PERFORM set_config('search_path', path, true);
END $$;

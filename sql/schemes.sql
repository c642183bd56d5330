SELECT bool_and(checkdigit_is_canonical(example, name)) AS examples_hold,
       bool_and(checkdigit_valid(value => example, scheme => upper(name))) AS in_any_case,
       count(*) = count(DISTINCT name) AS names_differ
FROM checkdigit_schemes;

-- A variable counts as stable to the planner, yet changes.
DO $$
DECLARE
    scheme text;
BEGIN
    FOREACH scheme IN ARRAY ARRAY['card', 'isbn', 'shape n{15}<n>; check luhn', 'shape n{15}<n>; check damm', 'Card'] LOOP
        RAISE NOTICE '% % %', scheme, checkdigit_valid('4111111111111111', scheme),
            (checkdigit_diagnose('4111111111111111', scheme)).status;
    END LOOP;
END $$;

SELECT checkdigit_valid('1', 'ibn');
\echo :LAST_ERROR_SQLSTATE
SELECT checkdigit_clean('1', 'CPF');
SELECT checkdigit_key('1', '');
-- With the arguments swapped, the name is a secret too.
SELECT checkdigit_valid('card', '4111111111111111');
SELECT checkdigit_valid('1', repeat(U&'\3042', 1000));

SELECT provolatile, proisstrict, proparallel, bool_and(obj_description(p.oid, 'pg_proc') <> ''),
       string_agg(DISTINCT replace(proname, 'checkdigit_', ''), ' ')
FROM pg_proc p WHERE proname ~ '^(checkdigit|luhn|mynumber|rounding)_' GROUP BY 1, 2, 3 ORDER BY 1, 2, 3;

SELECT s, v, checkdigit_clean(v, s), checkdigit_clean(v, s, restore_zeros => true) AS with_zeros,
       checkdigit_fill(v, s)
FROM (VALUES
    ('card', ' 4111-1111-1111-1111 '), ('card', '="4,111,111,111,111,111.00"'),
    ('card', '4.111.111.111.111.111,0'), ('card', '41,11,111,111,111,111'),
    ('card', '4lII111111111111'), ('card', '4S11111111111111'), ('card', '411111111?111111.0'),
    ('card', '4111111111111112 '), ('iban', 'DE??370400440532013000'),
    ('iban', 'DE???70400440532013000'), ('isbn', '030640615O'),
    -- One repair at most.
    ('card', '4l1111111?111111'), ('gtin', '36OOO291452'),
    -- A check character out of place is no blank.
    ('isbn', '08044295X7'), ('iso7064_11_2', '079X3'), ('isbn', '08x442957X'),
    -- 18 or 18000?
    ('luhn', '18,000'), ('luhn', '18,00'), ('luhn', '1,230'),
    ('gtin', '36000291452'), ('gtin', '36000291452.0'), ('gtin', '36000291453'),
    ('es_dni', '1234567-l'), ('card', '18'), ('gtin', '')
) t(s, v);

-- A gap in a mapping table blanks nothing.
SELECT checkdigit_clean('4111 1', NULL), checkdigit_fill('4111 ?', NULL),
       checkdigit_clean(NULL, 'card', NULL) IS NULL AND checkdigit_fill(NULL, 'card') IS NULL
       AND checkdigit_normalize(NULL, NULL) IS NULL AND checkdigit_format(NULL, 'card') IS NULL
       AND checkdigit_require(NULL, NULL) IS NULL AS null_for_null;
SELECT checkdigit_clean('18', 'luhn', NULL);
\echo :LAST_ERROR_SQLSTATE
SELECT checkdigit_normalize('18', NULL);
SELECT checkdigit_format(18, NULL);
SELECT checkdigit_require('18', NULL);

-- The fills take no notice of masks and addresses.
SELECT luhn_fill('7992..7398---71x'), mynumber_fill('123.156.189.01?');

SELECT luhn_valid(18), luhn_valid(18::smallint), luhn_valid(18::bigint), luhn_valid(18.00),
       luhn_valid(0);
SELECT v, luhn_valid(v), status
FROM unnest('{1.8,18.01,-18,NaN,Infinity,-Infinity}'::numeric[]) v, checkdigit_diagnose(v, 'luhn');

-- Padded to the next length, where the scheme may begin with 0.
SELECT mynumber_valid(1230080450), mynumber_valid('1230080450');
SELECT v, s, checkdigit_normalize(v, s) FROM (VALUES
    (1230080450, 'mynumber'), (36000291452, 'gtin'), (17, 'gtin'), (306406152, 'isbn'),
    (4111111111111111.000, 'card'), (0, 'gs1')) t(v, s);
SELECT v, s, status FROM (VALUES
    (18, 'card'), (17, 'jp_corporate'), (19, 'au_abn'), (80306406157, 'isbn'), (1234, 'es_dni'),
    (0, 'gtin')) t(v, s), checkdigit_diagnose(v, s);

SELECT checkdigit_normalize(4111111111111112, 'card');

-- NaN and infinity are no words for a scheme with letters to read.
SELECT status, char_position
FROM unnest('{NaN,Infinity}'::numeric[]) v, checkdigit_diagnose(v, 'iso7064_37_36');

SELECT checkdigit_key(36000291452, 'gtin'), checkdigit_format(3178471, 'issn'),
       checkdigit_is_canonical(18::smallint, 'luhn'), checkdigit_require(18, 'luhn'),
       '036000291452' = ANY (checkdigit_suggestions(36000291453, 'gtin')) AS suggested;
-- A payload is padded to the next payload length.
SELECT v, s, checkdigit_compute(v, s), checkdigit_generate(v, s) FROM (VALUES
    (3600029145, 'gtin'), (317847, 'issn'), (1234567, 'es_dni'), (12050002, 'jp_corporate'),
    (4085616, 'au_abn'), (1, 'luhn')) t(v, s);

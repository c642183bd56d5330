\set VERBOSITY terse
CREATE DOMAIN card_number AS text CHECK (checkdigit_is_canonical(VALUE, 'card'));
CREATE TABLE orders (
    card card_number,
    account bigint CHECK (luhn_valid(account)),
    isbn text,
    isbn13 text GENERATED ALWAYS AS (checkdigit_key(isbn, 'isbn')) STORED,
    partial text
);
CREATE UNIQUE INDEX one_book ON orders (checkdigit_key(isbn, 'isbn'));
CREATE INDEX missing_digit ON orders (mynumber_fill(partial));

INSERT INTO orders (card, account, isbn, partial) VALUES
    ('4111111111111111', 18, '0-8044-2957-X', '?12345678901'), (NULL, NULL, NULL, '2016030810?0');
INSERT INTO orders (card) VALUES ('4111 1111 1111 1111');
INSERT INTO orders (account) VALUES (19);
INSERT INTO orders (isbn) VALUES ('9780804429573');
SELECT card, isbn13 FROM orders;

SET enable_seqscan = off;
EXPLAIN (COSTS OFF) SELECT card FROM orders WHERE checkdigit_key(isbn, 'isbn') = checkdigit_key('9780804429573', 'isbn');
SELECT partial FROM orders WHERE mynumber_fill(partial) = 'MULTIPLE';
ANALYZE orders;

DROP TABLE orders;
DROP DOMAIN card_number;

\set VERBOSITY default
CREATE TABLE payments (card text CHECK (checkdigit_require(card, 'card')),
                       upc bigint CHECK (checkdigit_require(upc, 'gtin')));
INSERT INTO payments VALUES ('4111111111111111', 36000291452), (NULL, NULL);
INSERT INTO payments VALUES ('4111111111111112');
\echo :LAST_ERROR_SQLSTATE
INSERT INTO payments VALUES ('4111 1111 1111 1111');
INSERT INTO payments VALUES ('3782 822463 10005 04/29');
INSERT INTO payments (upc) VALUES (36000291453);
DROP TABLE payments;

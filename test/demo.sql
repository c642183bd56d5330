\set ON_ERROR_STOP on
\set ECHO queries

\echo '== The missing digit of a Luhn number and of a My Number\n'
SELECT luhn_fill('7992739871x'), mynumber_fill('?123 4567 8901');

\echo '== Two digits fit here\n'
SELECT mynumber_fill('2016030810?0');

\echo '== The repeating decimals that round to 5, 5\n'
SELECT rounding_solutions(2, '{5,5}'), rounding_sum(2, '{5,5}');

\echo '== A CHECK constraint takes one row and refuses the next\n'
CREATE TABLE payments (card text CHECK (checkdigit_require(card, 'card')));
INSERT INTO payments VALUES ('4111111111111111');
\set ON_ERROR_STOP off
INSERT INTO payments VALUES ('4111111111111112');
\set ON_ERROR_STOP on

\echo '\n== A migration: audit the stored values\n'
CREATE TABLE customers (id serial, card text);
INSERT INTO customers (card) VALUES
    ('4111 1111 1111 1111'), ('5555555555554444.0'), ('4111111111111111?'),
    ('4.11111E+15'), ('4111111111111110');
SELECT card, status, message FROM customers, checkdigit_diagnose(card, 'card');

\echo '== Repair what is certain, and leave the rest as it was\n'
UPDATE customers SET card = checkdigit_clean(card, 'card')
WHERE card <> checkdigit_clean(card, 'card');
SELECT card, checkdigit_valid(card, 'card') FROM customers ORDER BY id;

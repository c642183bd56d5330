-- What people use without this extension.

CREATE EXTENSION isn;
CREATE EXTENSION plpython3u;

CREATE FUNCTION plpgsql_luhn_valid(n text) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
    total integer := 0;
    digit integer;
BEGIN
    FOR i IN 1 .. length(n) LOOP
        digit := substr(n, length(n) + 1 - i, 1)::integer * (2 - i % 2);
        total := total + digit / 10 + digit % 10;
    END LOOP;
    RETURN total % 10 = 0;
END $$;

CREATE FUNCTION plpgsql_luhn_fill(n text) RETURNS integer
LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
    FOR digit IN 0 .. 9 LOOP
        IF plpgsql_luhn_valid(replace(n, '?', digit::text)) THEN
            RETURN digit;
        END IF;
    END LOOP;
END $$;

-- For an IBAN, check_country says whether to make the national checks.
CREATE FUNCTION stdnum(module text, n text, check_country boolean DEFAULT NULL) RETURNS boolean
LANGUAGE plpython3u IMMUTABLE AS $$
    if module not in SD:
        import importlib
        SD[module] = importlib.import_module('stdnum.' + module).is_valid
    return SD[module](n) if check_country is None else SD[module](n, check_country)
$$;

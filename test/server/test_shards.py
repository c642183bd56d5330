"""The shards of docs/operations.md, on a table partitioned over two more servers."""
from database import Database
from manual import examples


def test_validation_and_cleaning_run_on_the_shards(scratch, new_cluster):
    scratch.run("""CREATE EXTENSION postgres_fdw;
                   CREATE TABLE customers (id integer, card text) PARTITION BY LIST (id)""")
    shards = []
    for number in (1, 2):
        host = str(new_cluster())
        shards.append(Database(host=host))
        shards[-1].run("CREATE EXTENSION checkdigit; CREATE TABLE part (id integer, card text)")
        scratch.run(f"""
            CREATE SERVER shard_{number} FOREIGN DATA WRAPPER postgres_fdw
                OPTIONS (host %s, dbname 'postgres');
            CREATE USER MAPPING FOR CURRENT_USER SERVER shard_{number} OPTIONS (user 'postgres');
            CREATE FOREIGN TABLE part_{number} PARTITION OF customers FOR VALUES IN ({number})
                SERVER shard_{number} OPTIONS (table_name 'part');
            INSERT INTO customers VALUES ({number}, '4111 1111 1111 1111'), ({number}, 'N/A')
            """, host)

    def remote_calls(query):
        plan = scratch.column("EXPLAIN (VERBOSE) " + query)
        return [line for line in plan if "Remote SQL" in line and "checkdigit_" in line]

    _, settings, validation, cleaning = (sql for sql, _ in examples("docs/operations.md"))
    assert remote_calls(validation) == []
    scratch.run(settings)
    assert len(remote_calls(validation)) == 2
    assert len(remote_calls("SELECT FROM customers WHERE checkdigit_valid(id, 'gtin')")) == 2
    assert ["UPDATE" in line for line in remote_calls(cleaning)] == [True, True]
    assert sorted(scratch.column(validation)) == [1, 2]
    scratch.run(cleaning)
    for shard in shards:
        assert shard.column("SELECT card FROM part ORDER BY 1") == ["4111111111111111", "N/A"]

import type { Compilable, CompiledQuery, Kysely, QueryResult } from 'kysely';
import type { Rows } from './rows.ts';

/**
 * A query whose SQL is written once, since building it costs more than running it. `build` is called
 * with each value's name in its place, so it may only pass the values on.
 */
export function prepared<Values extends object, Row>(
  build: (database: Kysely<Rows>, values: Values) => Compilable<Row>,
): (database: Kysely<Rows>, values: Values) => Promise<QueryResult<Row>> {
  const byDialect = new Map<unknown, CompiledQuery<Row>>();
  return (database, values) => {
    const dialect = database.getExecutor().adapter.constructor;
    let query = byDialect.get(dialect);
    if (!query) {
      const names = Object.fromEntries(Object.keys(values).map((name) => [name, name]));
      query = build(database, names as Values).compile();
      byDialect.set(dialect, query);
    }
    const parameters = query.parameters.map((name) => values[name as keyof Values]);
    return database.executeQuery<Row>({ ...query, parameters });
  };
}

import { queryOnce } from '../../support/database.js'
import type { Outline, Traits } from './outline.js'

const VIEW_COLUMNS = `
  SELECT format('audit.%s > %s', relname, attname) AS name,
    json_build_object('place', attnum, 'type', format_type(atttypid, NULL)) AS traits
  FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
  WHERE relnamespace = 'audit'::regnamespace AND relkind IN ('v', 'm') AND attnum > 0`

const FUNCTIONS = `
  SELECT format('audit.%s()', proname) AS name,
    json_build_object('returns', format_type(prorettype, NULL), 'set', proretset) AS traits
  FROM pg_proc WHERE pronamespace = 'audit'::regnamespace`

const PARAMETERS = `
  SELECT format('audit.%s() > %s %s', routine_name, lower(parameter_mode), parameter_name) AS name,
    json_strip_nulls(json_build_object(
      'place', row_number() OVER (PARTITION BY specific_name, parameter_mode ORDER BY ordinal_position),
      'type', format_type(format('%I.%I', p.udt_schema, p.udt_name)::regtype, NULL),
      'required', nullif(parameter_mode = 'IN' AND parameter_default IS NULL, false),
      'default', parameter_default
    )) AS traits
  FROM information_schema.routines
  JOIN information_schema.parameters AS p USING (specific_schema, specific_name)
  WHERE specific_schema = 'audit'`

/** A column keeps its place too, for those who select `*`. */
export async function auditOutline(databaseUrl: string): Promise<Outline> {
  const sql = [VIEW_COLUMNS, FUNCTIONS, PARAMETERS].join(' UNION ALL ')
  const rows = await queryOnce<{ name: string; traits: Traits }>(databaseUrl, sql)
  return Object.fromEntries(rows.map(({ name, traits }) => [name, traits]))
}

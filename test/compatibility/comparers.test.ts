// Each comparer is shown a small product, then one that adds to it, and then some that break it.

import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Argument, Command, Option } from 'commander'
import { Router } from 'express'
import { expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { Machine } from '../support/cli.js'
import { createDatabase, queryOnce } from '../support/database.js'
import { auditOutline } from './surfaces/audit.js'
import { commandOutline, exitCodeOutline } from './surfaces/cli.js'
import { exportsOutline } from './surfaces/exports.js'
import { breachesOf } from './surfaces/index.js'
import { type JsonSchema, schemaOutline } from './surfaces/json-schema.js'
import { migrationsOutline } from './surfaces/migrations.js'
import { type Outline, outlineOfNames, printOutline } from './surfaces/outline.js'
import { routesOf } from './surfaces/routes.js'
import { settingsOutline } from './surfaces/settings.js'

function against(released: Outline): (today: Outline) => string[] {
  return (today) => breachesOf('any.yaml', printOutline(released), printOutline(today))
}

test('the GraphQL schema', () => {
  const released =
    'input Page { size: Int = 5 } type Query { a(n: Int = 1, page: Page): ID, b: ID }'
  const after = (from: string, to: string): string[] =>
    breachesOf('schema.graphql', released, released.replace(from, to))

  expect(after('b: ID', 'b(n: Int): ID!, c: ID')).toEqual([])
  expect(after(', b: ID', '')).toEqual(['Query.b was removed.'])
  expect(after('b: ID', 'b(n: Int!): ID')).toEqual([expect.stringContaining('required arg n')])
  expect(after('= 1', '= 2')).toEqual([expect.stringContaining('defaultValue from 1 to 2')])
  expect(after('= 5', '= 6')).toEqual(['Page.size: default was 5, is 6'])
})

test("the client's operations", () => {
  const released = 'fragment F on Quest{id title} query Q($id:ID){quest(id:$id){...F}}'
  const to = (today: string): string[] => breachesOf('operations.graphql', released, today)

  expect(to('query Q($id:ID $n:Int){quest(id:$id){id title code}} query R{counts}')).toEqual([])
  expect(to(released.replace(' title', ''))).toEqual(['Q > quest > title is gone'])
  expect(to('query Q{quest{id title}}')).toEqual(['Q > $id is gone'])
})

test("the client's exports", () => {
  const machine = new Machine()
  function outline(index: string, members: string, values: object = { Client: {} }): Outline {
    machine.file('client.ts', `export class Client { ${members} }`)
    machine.file('types.ts', 'export type Id = string')
    return exportsOutline(machine.file('index.ts', index), values)
  }
  const client = "export { Client } from './client.js'\n"
  const index = `${client}export type * from './types.js'\n`
  const to = against(outline(index, 'query() {}; #secret = 1'))

  expect(to(outline(`${index}export const more = 1`, 'query() {}; close() {}'))).toEqual([])
  expect(to(outline(client, ''))).toEqual(['Client > query is gone', 'Id is gone'])
  expect(to(outline(index, 'query() {}', {}))).toEqual(['Client: atRunTime was true, is unset'])
})

test('routes', () => {
  const answer = (): void => {}
  const outline = (inner: Router): Outline => outlineOfNames(routesOf(Router().use(inner)))
  const to = against(outline(Router().get('/tasks/:id', answer)))

  expect(to(outline(Router().get('/tasks/:code', answer).post('/tasks', answer)))).toEqual([])
  expect(to(outline(Router().post('/tasks/:id', answer)))).toEqual(['GET /tasks/:id is gone'])
})

test('classic message types', () => {
  const to = against(outlineOfNames(['takes register', 'sends ping']))
  expect(to(outlineOfNames(['takes register', 'sends ping', 'sends pong']))).toEqual([])
  expect(to(outlineOfNames(['takes register', 'takes ping']))).toEqual(['sends ping is gone'])
})

test('the CLI', () => {
  function outline(change = (_list: Command): unknown => null, sorts = ['new', 'old']): Outline {
    const guild = new Command('guild')
    const list = guild.command('list').addArgument(new Argument('[sort]').choices(sorts))
    change(list.addOption(new Option('-n, --most <count>').default('5')))
    return commandOutline(guild)
  }
  const to = against(outline())

  expect(to(outline((list) => list.option('--all').argument('[tag]')))).toEqual([])
  expect(to(outline((list) => list.parent?.command('show').argument('<id>')))).toEqual([])
  expect(to(outline(undefined, ['new', 'old', 'top']))).toEqual([])
  expect(to(outline((list) => list.name('ls').alias('list')))).toEqual([])

  expect(to(outline((list) => list.name('ls')))).toContain('guild list is gone')
  expect(to(outline(undefined, ['new']))).toEqual([expect.stringContaining('1: choices was')])
  expect(to(outline((list) => list.argument('<tag>')))).toEqual([
    'guild list > argument 2 is new and required',
  ])
  expect(to(outline((list) => list.requiredOption('--tag <tag>')))).toEqual([
    'guild list > --tag is new and required',
  ])
  expect(to(outline((list) => list.options[0].default('9')))).toEqual([
    'guild list > --most: default was "5", is "9"',
  ])
})

test('exit codes', () => {
  const to = against(exitCodeOutline({ failed: 1 }))
  expect(to(exitCodeOutline({ failed: 1, busy: 2 }))).toEqual([])
  expect(to(exitCodeOutline({ failed: 2, busy: 1 }))).toEqual([
    'exit code 1: means was "failed", is "busy"',
  ])
})

test('MCP tools', () => {
  const released = { text: z.string().max(9), tags: z.array(z.enum(['a', 'b'])).optional() }
  const outline = (changes = {}): Outline =>
    schemaOutline('say', z.toJSONSchema(z.object({ ...released, ...changes })) as JsonSchema)
  const to = against(outline())

  const reply = z.object({ id: z.string() }).optional()
  expect(to(outline({ text: z.string().max(99).optional(), reply }))).toEqual([])
  expect(to({})).toContain('say is gone')
  expect(to(outline({ to: z.string() }))).toEqual(['say > to is new and required'])
  expect(to(outline({ text: z.string().max(8) }))).toEqual(['say > text: maxLength was 9, is 8'])
  expect(to(outline({ text: z.number() }))).toEqual([expect.stringContaining('text: types was')])
  expect(to(outline({ tags: z.array(z.enum(['a'])) }))).toEqual([
    'say > tags: required was unset, is true',
    'say > tags > item: choices was ["a","b"], is ["a"]',
  ])
})

test('settings', () => {
  const level = (...choices: string[]) => z.string().pipe(z.enum(choices)).default(choices[0])
  const outline = (shape: z.ZodRawShape): Outline => settingsOutline(z.object(shape))
  const LEVEL = level('info', 'warn')
  const to = against(outline({ LEVEL }))

  expect(to(outline({ LEVEL: level('info', 'warn', 'off'), A: z.string().optional() }))).toEqual([])
  expect(to(outline({}))).toEqual(['environment > LEVEL is gone'])
  expect(to(outline({ LEVEL, A: z.string() }))).toEqual(['environment > A is new and required'])
  expect(to(outline({ LEVEL: level('info') }))).toEqual([expect.stringContaining('choices was')])
  expect(to(outline({ LEVEL: level('warn', 'info') }))).toEqual([
    'environment > LEVEL: default was "info", is "warn"',
  ])
})

test('the audit views and functions', async () => {
  const { url, drop } = await createDatabase({ migrated: false })
  onTestFinished(drop)
  async function outline(columns: string, parameters: string, result = 'text'): Promise<Outline> {
    await queryOnce(
      url,
      `DROP SCHEMA IF EXISTS audit CASCADE; CREATE SCHEMA audit;
       CREATE VIEW audit.acts AS SELECT ${columns};
       CREATE FUNCTION audit.at(${parameters}) RETURNS TABLE (who ${result})
         LANGUAGE sql AS 'SELECT NULL::${result}'`,
    )
    return auditOutline(url)
  }
  const to = against(await outline('1 AS a, 2 AS b', 'day date'))

  expect(to(await outline('1 AS a, 2 AS b, 3 AS c', 'day date, most int = 1'))).toEqual([])
  expect(to(await outline('true AS a', 'day date, most int', 'uuid'))).toEqual(
    expect.arrayContaining([
      'audit.acts > a: type was "integer", is "boolean"',
      'audit.acts > b is gone',
      'audit.at() > out who: type was "text", is "uuid"',
      'audit.at() > in most is new and required',
    ]),
  )
})

test('migrations', async () => {
  function outline(migrations: Record<string, string>): Promise<Outline> {
    const machine = new Machine()
    for (const [name, sql] of Object.entries(migrations)) {
      mkdirSync(join(machine.folder, name))
      machine.file(join(name, 'migration.sql'), sql)
    }
    return migrationsOutline(machine.folder)
  }
  const to = against(await outline({ init: 'SELECT 1' }))

  expect(to(await outline({ init: 'SELECT 1', more: 'SELECT 2' }))).toEqual([])
  expect(to(await outline({ init: 'SELECT 2' }))).toEqual([expect.stringContaining('init: sha256')])
  expect(to(await outline({ start: 'SELECT 1' }))).toEqual(['init is gone'])
})

import type { ArgBuilder, InputFieldMap } from '@pothos/core'
import { Turns } from '../../../platform/turns.js'
import { builder, type Types } from './builder.js'
import type { Context } from './context.js'
import { DEFAULT_PAGE, LARGEST_PAGE, type Page } from './paging.js'
import type { Shapes } from './shapes.js'

const PageInfo = builder.objectRef<Page<unknown>>('PageInfo').implement({
  description: 'Where a page stands in its list.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether more follow this page.' }),
    hasPreviousPage: t.exposeBoolean('hasPreviousPage', {
      description: 'Whether more come before this page.',
    }),
    startCursor: t.string({
      nullable: true,
      description: 'Pass it as `before` for the previous page.',
      resolve: (page) => page.edges[0]?.cursor,
    }),
    endCursor: t.string({
      nullable: true,
      description: 'Pass it as `after` for the next page.',
      resolve: (page) => page.edges.at(-1)?.cursor,
    }),
  }),
})

type ConnectionRef<Row> = PothosSchemaTypes.ObjectRef<Types, Page<Row>>

const connections = new Map<string, unknown>()

function defineConnection(name: keyof Shapes, order: string): ConnectionRef<never> {
  // The enclosing field's `first` already counts these lists toward the operation's cost.
  const extensions = { expectedItems: 1 }
  const Edge = builder.objectRef<{ cursor: string; node: never }>(`${name}Edge`).implement({
    description: `One ${name} in a list.`,
    fields: (t) => ({
      cursor: t.exposeString('cursor', { description: 'Its place in the list.' }),
      node: t.field({ type: name, description: `The ${name}.`, resolve: (edge) => edge.node }),
    }),
  })
  return builder.objectRef<Page<never>>(`${name}Connection`).implement({
    description: `A page of ${name} objects, ${order}.`,
    fields: (t) => ({
      edges: t.field({
        type: [Edge],
        extensions,
        description: 'The objects, with their cursors.',
        resolve: (page) => page.edges,
      }),
      nodes: t.field({
        type: [name],
        extensions,
        description: 'The objects.',
        resolve: (page) => page.edges.map((edge) => edge.node),
      }),
      pageInfo: t.field({ type: PageInfo, description: 'How to go on.', resolve: (page) => page }),
    }),
  })
}

/** The type of a paged list. Call it at the top level of a module, not inside `fields`. */
export function connectionOf<Name extends keyof Shapes>(
  name: Name,
  order = 'oldest first',
): ConnectionRef<Shapes[Name]> {
  if (!connections.has(name)) connections.set(name, defineConnection(name, order))
  return connections.get(name) as ConnectionRef<Shapes[Name]>
}

export function pageArgs(arg: ArgBuilder<Types>): InputFieldMap {
  return {
    first: arg.int({
      description: `How many from the start: ${DEFAULT_PAGE} by default, ${LARGEST_PAGE} at most.`,
    }),
    after: arg.string({ description: 'Only those after this cursor.' }),
    last: arg.int({ description: 'How many from the end, instead of `first`.' }),
    before: arg.string({ description: 'Only those before this cursor.' }),
  }
}

/**
 * Nested lists are the largest reads. Only a few run at once, so an operation that reads too much
 * is stopped before it has started them all.
 */
const NESTED_LISTS_AT_ONCE = 3

const nestedListTurns = new WeakMap<Context, Turns>()

/** One parent's rows of a nested list. `fetch` reads them for all the parents at once. */
export async function nestedRows<Row>(
  context: Context,
  list: { name: string; args: object; parentId: string },
  fetch: (parentIds: string[]) => Promise<(readonly [parentId: string, rows: Row[]])[]>,
): Promise<Row[]> {
  const name = `${list.name} ${JSON.stringify(list.args)}`
  const turns = nestedListTurns.get(context) ?? new Turns(NESTED_LISTS_AT_ONCE)
  nestedListTurns.set(context, turns)
  const rows = await context.batch(name, list.parentId, (ids) => {
    const { budget } = context
    return turns.take('', async () => {
      budget?.throwIfSpent()
      return new Map(await fetch(ids))
    })
  })
  return rows ?? []
}

import { z } from 'zod'
import { listDelegations } from '../../authority/delegations/types.js'
import { listAgents, listMembers } from '../../authority/identity/actor-queries.js'
import { builder } from '../../kernel/graphql/builder.js'
import type { Context } from '../../kernel/graphql/context.js'
import { DEFAULT_PAGE, LARGEST_PAGE, type Page } from '../../kernel/graphql/paging.js'
import type { Objects } from '../../kernel/graphql/shapes.js'
import { integer, omittable, parseArguments } from '../../kernel/input.js'
import { listParties } from '../../work/parties/types.js'
import { listQuests } from '../../work/quests/queries.js'
import { cursorAtEndOfLog } from '../activity/cursors.js'
import { listActivities } from '../activity/queries.js'

const LISTS = {
  members: { type: 'Member', read: listMembers },
  agents: { type: 'Agent', read: listAgents },
  delegations: { type: 'Delegation', read: listDelegations },
  quests: { type: 'Quest', read: listQuests },
  parties: { type: 'Party', read: listParties },
  activities: { type: 'Activity', read: listActivities },
} as const satisfies Record<string, { type: keyof Objects; read: unknown }>

interface Snapshot {
  cursor: string
  pages: Map<string, Page<unknown>>
}

async function takeSnapshot(context: Context, limit: number): Promise<Snapshot> {
  // The cursor is taken first: a subscriber may hear of a change twice, but never miss one.
  const cursor = await cursorAtEndOfLog(context.guild)
  const pages = new Map<string, Page<unknown>>()
  for (const [name, { read }] of Object.entries(LISTS)) {
    pages.set(name, await read(context, { last: limit }))
  }
  return { cursor, pages }
}

function cutLists({ pages }: Snapshot): string[] {
  return [...pages].filter(([, page]) => page.hasPreviousPage).map(([name]) => name)
}

const SnapshotType = builder.objectRef<Snapshot>('Snapshot').implement({
  description: 'The newest of everything that the guild shares, for a first picture.',
  fields(t) {
    const lists = Object.entries(LISTS).map(([name, { type }]) => {
      const field = t.field({
        type: [type],
        description: `The newest ${name}, oldest of them first.`,
        extensions: { expectedItems: 1 },
        resolve: ({ pages }) => pages.get(name)?.edges.map((edge) => edge.node as never) ?? [],
      })
      return [name, field] as const
    })
    return {
      ...Object.fromEntries(lists),
      cursor: t.exposeString('cursor', {
        description: 'Subscribe to `activity` after this to hear of every later change.',
      }),
      truncated: t.boolean({
        description: 'Whether any list was cut short.',
        resolve: (snapshot) => cutLists(snapshot).length > 0,
      }),
      truncatedLists: t.stringList({
        description: 'Which were. The query of the same name pages through each.',
        resolve: cutLists,
      }),
    }
  },
})

const snapshotArguments = z.object({ limit: omittable(integer(1, LARGEST_PAGE)) })

builder.queryField('snapshot', (t) =>
  t.field({
    type: SnapshotType,
    description: 'A bounded picture of the whole guild, and where to subscribe from.',
    args: {
      limit: t.arg.int({
        description: `How many in each list: ${DEFAULT_PAGE} by default, ${LARGEST_PAGE} at most.`,
      }),
    },
    resolve: (_root, args, context) =>
      takeSnapshot(context, parseArguments(snapshotArguments, args).limit ?? DEFAULT_PAGE),
  }),
)

import { z } from 'zod'
import { SECOND } from '../../platform/clock.js'
import type { InboxItem } from '../../platform/database/models.js'
import { tokenEnded } from '../authority/identity/admit-caller.js'
import type { Caller } from '../kernel/caller.js'
import { builder } from '../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../kernel/graphql/connections.js'
import type { Context } from '../kernel/graphql/context.js'
import type { Page } from '../kernel/graphql/paging.js'
import { integer, omittable, parseArguments } from '../kernel/input.js'
import { Refusal } from '../kernel/refusal.js'
import { followTopics, type Topic } from '../kernel/streams/topics.js'
import { readInboxPage } from './page.js'
import { InboxItemKind } from './types.js'

const InboxItemConnection = connectionOf('InboxItem')

export const LONGEST_WAIT_SECONDS = 120

export function ownerOfInbox({ me }: Context): Caller {
  if (!me)
    throw new Refusal(
      'FORBIDDEN',
      'An observer token has no inbox. Use the token of a member or an agent.',
    )
  if (!me.worker) return me
  throw new Refusal(
    'FORBIDDEN',
    `A worker has no inbox: wake-ups go to @${me.worker.chain[0]}. Go on with the work that you were spawned for.`,
  )
}

/** Besides a delivery, the end of a pause or of a member's suspension brings items into sight. */
export function mayBringItems(actorId: string): Topic[] {
  return [`woke ${actorId}`, `target ${actorId}`, 'kind ACTOR_REINSTATED']
}

function readPage(context: Context, args: object): Promise<Page<InboxItem>> {
  return readInboxPage(context, ownerOfInbox(context), args)
}

/**
 * How many milliseconds to wait. No wait outlasts its token, which for a guest lives only minutes.
 */
function longestWait({ viewer, guild }: Context, seconds: number): number {
  const left = (viewer?.credential.expiresAt.getTime() ?? 0) - guild.clock().getTime()
  return Math.max(0, Math.min(seconds * SECOND, left))
}

interface Wait {
  seconds: number
  /** Ends the wait early. */
  signal?: AbortSignal
  moreTopics?: readonly Topic[]
}

/**
 * Reads until `read` gives something, again whenever the inbox may have changed. It listens to the log
 * in memory, so it holds no database connection.
 */
export async function longPoll<Found>(
  context: Context,
  { seconds, signal, moreTopics = [] }: Wait,
  read: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const topics = [...mayBringItems(ownerOfInbox(context).id), ...moreTopics]
  const answers = followTopics(context.guild, topics, async function* () {
    if (!(await context.stillSignedIn())) throw tokenEnded()
    const found = await read()
    if (found === undefined) return 'wait'
    yield found
    return 'end'
  })

  const giveUp = (): void => void answers.return?.()
  const hungUp = context.hungUp()
  const timer = setTimeout(giveUp, hungUp.aborted ? 0 : longestWait(context, seconds))
  hungUp.addEventListener('abort', giveUp)
  signal?.addEventListener('abort', giveUp)
  try {
    for await (const found of answers) return found
    return undefined
  } finally {
    clearTimeout(timer)
    hungUp.removeEventListener('abort', giveUp)
  }
}

async function waitForPage(
  context: Context,
  args: object,
  seconds: number,
): Promise<Page<InboxItem>> {
  const found = await longPoll(context, { seconds }, async () => {
    const page = await readPage(context, args)
    if (page.edges.length === 0) return undefined
    // Rights are checked again after the items, so that none can be newer than a revocation.
    if (!(await context.stillSignedIn())) throw tokenEnded()
    const { actsFor } = ownerOfInbox(context)
    const edges = page.edges.filter(
      ({ node }) => !node.onBehalfOfId || actsFor.includes(node.onBehalfOfId),
    )
    return { ...page, edges }
  })
  return found ?? { edges: [], hasNextPage: false, hasPreviousPage: false }
}

export const waitArguments = z.object({ waitSeconds: omittable(integer(0, LONGEST_WAIT_SECONDS)) })

builder.queryField('inbox', (t) =>
  t.field({
    type: InboxItemConnection,
    description:
      'Your items that are neither acknowledged nor withdrawn, oldest first. Those of a live run that drives a model are shown only to its token. A cursor only pages one listing: acknowledge, then read from the start.',
    args: {
      ...pageArgs(t.arg),
      kinds: t.arg({ type: [InboxItemKind], description: 'Only the items of these kinds.' }),
      withoutDecisions: t.arg.boolean({
        description:
          'If true, leaves out the items that ask for a decision, for a reader that finds those which are still open in `approvals`, `proposals`, `quests`, `escalations`, `brakes` and `agentsOverWakeLimit`, and asks for RUN_PARKED and RUNS_WAITING with `kinds`.',
      }),
      waitSeconds: t.arg.int({
        description: `If there is none, how long to wait for one: ${LONGEST_WAIT_SECONDS} at most. A page with a cursor never waits.`,
      }),
    },
    resolve(_root, args, context) {
      const { waitSeconds } = parseArguments(waitArguments, args)
      const { after, before } = args as { after?: string; before?: string }
      if (!waitSeconds || after || before) return readPage(context, args)
      return waitForPage(context, args, waitSeconds)
    },
  }),
)

import { SECOND } from '../../platform/clock.js'
import { PresenceTracker } from '../authority/presence/tracker.js'
import { LONGEST_WAIT_SECONDS, longPoll, waitArguments } from '../inbox/reading.js'
import { builder } from '../kernel/graphql/builder.js'
import { Context } from '../kernel/graphql/context.js'
import { parseArguments } from '../kernel/input.js'
import { obstacleToStart, readNextItems, readNextRetry, requireStarter } from './claim.js'
import { readWaitingStrangers } from './permissions/ask-about-strangers.js'

interface Readiness {
  isReady: boolean
  obstacle: string | null
  /** When a run may be able to start although nothing has happened. */
  changesAt?: Date | null
}

const RunReadiness = builder.objectRef<Readiness>('RunReadiness').implement({
  description: 'Whether an agent could start a run.',
  fields: (t) => ({
    isReady: t.exposeBoolean('isReady', { description: 'Whether to send `runStart` now.' }),
    obstacle: t.exposeString('obstacle', {
      nullable: true,
      description: 'Why no run may start although items wait, such as a budget that is used up.',
    }),
  }),
})

async function readReadiness(context: Context, drivesModel: boolean): Promise<Readiness> {
  const { sql, guild } = context
  const agent = requireStarter(context.me)
  const starter = { agent, drivesModel, now: guild.clock(), hooks: guild.hooks }
  const [next] = await readNextItems(sql, starter, 1)
  const strangers = await readWaitingStrangers(sql, starter)
  // This query writes nothing, so it takes a `runStart` to ask the keeper.
  if (strangers.toAsk.length > 0) return { isReady: true, obstacle: null }
  if (!next) {
    const changesAt = await readNextRetry(sql, starter)
    return { isReady: false, obstacle: strangers.obstacle, changesAt }
  }
  const obstacle = await obstacleToStart(sql, starter)
  return { isReady: !obstacle, obstacle: obstacle?.message ?? null, changesAt: obstacle?.until }
}

/** Only the reads take one of the caller's few turns. Waiting listeners would otherwise hold them all. */
function readInTurn(context: Context, drivesModel: boolean): Promise<Readiness> {
  return context.inTurn('reads', () => readReadiness(context, drivesModel))
}

/** Waits as a long poll of the inbox does, and no longer than until a pause after a failure ends. */
async function waitUntilReady(
  context: Context,
  drivesModel: boolean,
  seconds: number,
): Promise<Readiness> {
  const pauseOver = new AbortController()
  let timer: NodeJS.Timeout | undefined
  // The end of a room's stop names no agent, and delivers nothing to one whose items were there before.
  const wait = { seconds, signal: pauseOver.signal, moreTopics: ['kind ROOM_RESUMED'] } as const
  const ready = await longPoll(context, wait, async () => {
    const readiness = await readInTurn(context, drivesModel)
    clearTimeout(timer)
    const untilChange =
      (readiness.changesAt?.getTime() ?? Infinity) - context.guild.clock().getTime()
    if (untilChange < seconds * SECOND) timer = setTimeout(() => pauseOver.abort(), untilChange)
    return readiness.isReady ? readiness : undefined
  }).finally(() => clearTimeout(timer))
  // A server that is stopping hangs up, and must not be asked for more.
  if (context.hungUp().aborted) return { isReady: false, obstacle: null }
  return ready ?? readInTurn(context, drivesModel)
}

builder.queryField('runReadiness', (t) =>
  t.field({
    type: RunReadiness,
    extensions: { takesOwnTurns: true },
    description:
      'As an agent, waits until `runStart` has something to claim, or a stranger to ask the owner about. It changes nothing, so another listener may still be quicker.',
    args: {
      drivesModel: t.arg.boolean({ description: 'As you will pass it to `runStart`.' }),
      waitSeconds: t.arg.int({
        description: `How long to wait: ${LONGEST_WAIT_SECONDS} at most. It may answer sooner.`,
      }),
    },
    resolve(_root, args, context) {
      const { waitSeconds } = parseArguments(waitArguments, args)
      const drivesModel = args.drivesModel ?? false
      if (!waitSeconds) return readInTurn(context, drivesModel)
      const agent = requireStarter(context.me)
      const readiness = waitUntilReady(context, drivesModel, waitSeconds)
      const gotWork = readiness.then(({ isReady }) => isReady)
      void PresenceTracker.of(context.guild).listening(agent.id, gotWork)
      return readiness
    },
  }),
)

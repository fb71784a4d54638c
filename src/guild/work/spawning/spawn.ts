import { z } from 'zod'
import { later, MINUTE } from '../../../platform/clock.js'
import { lockExclusive } from '../../../platform/database/locks.js'
import { scopeList } from '../../authority/delegations/delegations.js'
import { at, withProfile } from '../../authority/identity/actors.js'
import { issueCredential } from '../../authority/identity/credentials.js'
import { whereAlive } from '../../authority/workers/alive.js'
import { audienceOf, WORKER_NAMES } from '../../authority/workers/workers.js'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { inputObject, integer, list, omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlCallerStep } from '../../kernel/step.js'
import { narrowReach } from './reach.js'

const MINUTES = { usual: 60, longest: 24 * 60 } as const
const DEEPEST = 2
const MOST_SUBJECTS = 20

const newWorker = inputObject(
  'WorkerSpawnInput',
  'What a worker may do: no more than its spawner, and for one member at most.',
  {
    scopes: scopeList.describe('Some of your scopes.'),
    partyIds: omittable(list(reference, MOST_SUBJECTS)).describe(
      'Parties in which it may do whatever you could.',
    ),
    taskIds: omittable(list(reference, MOST_SUBJECTS)).describe(
      'Tasks of yours. It can also read and talk in their parties.',
    ),
    lifetimeMinutes: omittable(integer(1, MINUTES.longest)).describe(
      `${MINUTES.usual} by default, ${MINUTES.longest} at most, and never past the links above it or the run that spawns it.`,
    ),
  },
).refine(({ partyIds, taskIds }) => partyIds?.length || taskIds?.length, {
  path: ['taskIds'],
  error: 'or partyIds must name what the worker is for',
})

async function freeName({ tx, now, caller }: SqlCallerStep): Promise<string> {
  await lockExclusive(tx, `worker names ${caller.rootId}`)
  const living = await tx.worker.findMany({ where: { rootId: caller.rootId, ...whereAlive(now) } })
  const name = WORKER_NAMES.find((each) => !living.some((worker) => worker.name === each))
  if (name) return name
  const message = `An agent has at most ${WORKER_NAMES.length} workers at once. End one with workerEnd.`
  throw new Refusal('LIMIT_REACHED', message)
}

sqlCommand({
  name: 'workerSpawn',
  description:
    'As an agent, makes a short-lived worker with its own token. What it does counts as yours.',
  by: 'actor',
  secret: true,
  forWorkers: true,
  forRuns: true,
  input: z.object({ input: newWorker.describe('What it may do.') }),
  async lock(step, { input }) {
    const { agent, worker, handle } = step.caller
    if (!agent)
      throw new Refusal(
        'FORBIDDEN',
        'Only an agent can spawn a worker. Ask an agent of yours to do it.',
      )
    const above = worker?.chain ?? [handle]
    if (above.length > DEEPEST) {
      throw new Refusal(
        'FORBIDDEN',
        `A chain of workers is at most ${DEEPEST} deep. Do this work yourself.`,
      )
    }
    return { agent, above, reach: await narrowReach(step, input) }
  },
  async run(act, { input }, { agent, above, reach: { delegation, ...reach } }) {
    const { tx, now, caller, commandLog } = act
    const name = await freeName(act)
    const handle = `${above[0]}/${name}`
    const asked = later(now, (input.lifetimeMinutes ?? MINUTES.usual) * MINUTE)
    // The new worker ends no later than its spawner's token. That covers the whole chain, since
    // each worker's token ends with the worker.
    const spawnersToken = await tx.credential.findUniqueOrThrow({
      where: { id: commandLog.authority.credentialId },
    })
    const ends = [asked, spawnersToken.expiresAt, delegation?.expiresAt]
    const expiresAt = new Date(Math.min(...ends.map((end) => end?.getTime() ?? Infinity)))

    const { classification, autonomy, capabilities, ownerId, sponsorId } = agent
    const actor = await tx.actor.create({
      data: {
        kind: 'AGENT',
        handle,
        displayName: name,
        searchTerms: [],
        joinedAt: now,
        agent: { create: { classification, autonomy, capabilities, ownerId, sponsorId } },
      },
      include: withProfile,
    })
    const worker = await tx.worker.create({
      data: {
        ...reach,
        id: actor.id,
        spawnerId: caller.id,
        rootId: caller.rootId,
        name,
        chain: [...above, handle],
        scopes: input.scopes,
        delegationIds: delegation ? [delegation.id] : [],
        runId: caller.run?.id,
        createdAt: now,
        expiresAt,
      },
    })

    commandLog.about({ type: 'actor', id: actor.id, code: at(actor) }, { targetId: actor.id })
    const summary = `${at(caller)} spawned the worker ${at(actor)}.`
    commandLog.emit({ kind: 'WORKER_SPAWNED', summary, to: await audienceOf(act, worker) })
    const { token } = await issueCredential(
      act,
      { ...actor, worker },
      { expiresAt, issuedById: caller.id },
    )
    return { agent: actor.id, token }
  },
  payload: {
    agent: returns.entity('Agent', 'The worker.'),
    token: returns.string('Its token. It is shown only here.'),
  },
})

import { onTestFinished } from 'vitest'
import { ClientError, GuildClient, type serveInbox, serveRuns } from '../../src/client/index.js'
import { networkTransport } from '../../src/client/network.js'
import { flakyLink } from '../support/flaky-link.js'
import { until } from '../support/talk.js'

const RUN = `id status cause isParked retryAt reason program drivesModel isTranscriptCut inputTokens
  cost { amount currency } entries(last: 200) { nodes { kind title text } }`

/** An agent's runs, oldest first, each with the end of its transcript. */
export async function runsOf(agent) {
  const { runs } = await agent.query(
    `{ runs(agentId: "${agent.id}", first: 20) { nodes { ${RUN} } } }`,
  )
  return runs.nodes.map((run) => ({ ...run, entries: run.entries.nodes }))
}

export function aborted(signal) {
  return new Promise((resolve) => signal.addEventListener('abort', resolve))
}

/** Runs a loop over a link that can fail, and notes all that it sends and tells. */
export async function serving(
  agent,
  handle,
  { serve = serveRuns, isTurnedAway, ...options }: Record<string, unknown> = {},
) {
  const link = await flakyLink(agent.guild)
  const network = networkTransport(link.url, agent.token)
  const [sent, outcomes, obstacles] = [[], [], []]
  async function request(given, signal) {
    sent.push(given)
    if (typeof isTurnedAway === 'function' && isTurnedAway(given))
      throw new ClientError('NOT_A_GUILD', 'A proxy answered.')
    return network.request(given, signal)
  }
  const client = new GuildClient({ transport: { ...network, request } })
  const stop = new AbortController()
  const ended = (serve as typeof serveInbox)(client, handle, {
    signal: stop.signal,
    onError() {},
    onRunEnd: (outcome) => outcomes.push(outcome),
    onObstacle: (obstacle) => obstacles.push(obstacle),
    ...options,
  })
  onTestFinished(async () => {
    stop.abort()
    await ended.catch(() => {})
    await client.close()
  })
  const outcome = (number = 1) => until(() => outcomes[number - 1])
  return { link, sent, obstacles, outcome, ended, stop: () => stop.abort() }
}

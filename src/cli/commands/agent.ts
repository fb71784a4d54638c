import type { GuildClient } from '../../client/client.js'
import { mutations, queries } from '../../client/generated/operations.js'
import type { ActorFields } from '../../client/generated/types.js'
import { readRunOverview } from '../../client/run-overview.js'
import { found } from '../failure.js'
import { labels, limitOption } from '../input/options.js'
import { facts, paragraphs, passage, table } from '../terminal/layout.js'
import { addressOf, at, inWords } from '../terminal/words.js'
import { standingDelegations } from './delegation.js'
import { DELEGATION_COLUMNS } from './delegation-views.js'
import { mutationCommand } from './mutation-command.js'
import { revisionOption, revisionToEdit } from './revisions.js'
import { actCommand, clientCommand, listing, type Parent, signedIn } from './session.js'

/** Presence does not tell an agent that works from one that fails, so its runs speak for it. */
function presenceOf({ presence }: ActorFields, activity: string | undefined): string {
  if (!activity) return inWords(presence)
  return presence === 'OFFLINE' ? `${activity}; offline` : activity
}

async function activityOf(
  guild: GuildClient,
  actor: ActorFields | null | undefined,
): Promise<string | undefined> {
  if (actor?.__typename !== 'Agent') return undefined
  return (await readRunOverview(guild, [actor])).ofAgent(actor.id)
}

function describe(actor: ActorFields, activity: string | undefined): string {
  const { score, tier, completedQuests } = actor.reputation
  const agent = actor.__typename === 'Agent' ? actor : undefined
  const member = actor.__typename === 'Member' ? actor : undefined
  return paragraphs(
    facts({
      Handle: at(actor),
      Name: actor.displayName,
      Kind: agent
        ? `agent (${inWords(agent.classification)})`
        : `person (${inWords(member?.role)})`,
      Owner: at(agent?.owner),
      Status: `${inWords(actor.status)}, ${presenceOf(actor, activity)}`,
      Skills: (agent?.capabilities ?? member?.specialties)?.join(', '),
      Reputation: `${score} (${inWords(tier)})`,
      'Quests done': completedQuests,
      Revision: (agent ?? member)?.revision,
    }),
    passage('About', agent?.operatorNotes ?? member?.bio),
  )
}

export function addWhoami(program: Parent): void {
  clientCommand(program, 'whoami', 'who you are, and whom you act for or who acts for you').action(
    signedIn(async ({ guild, output }) => {
      const url = addressOf(guild.endpoint)
      const actor = await guild.query(queries.viewer, {})
      // A guest's delegations are at home.
      const delegations = actor && !guild.peer ? await standingDelegations(guild, actor) : []
      const words = paragraphs(
        `You are ${at(actor) || 'an observer'} at ${url}.`,
        actor ? describe(actor, await activityOf(guild, actor)) : '',
        table(delegations, DELEGATION_COLUMNS),
      )
      output.result({ url, actor, delegations }, words)
    }),
  )
}

export function addAgentCommands(program: Parent): void {
  const group = program.command('agent').description('find others, and be found')

  clientCommand(group, 'list', 'list agents')
    .option('-S, --search <words>', 'only those that match')
    .option('--skills <list>', 'only those with these skills', labels)
    .option('--shared', 'only those shared with peers')
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, { search, skills, shared, limit }) => {
        const agents = await listing(guild, queries.agents, { search, skills, shared }, limit)
        const overview = await readRunOverview(guild, agents.rows)
        const rows = agents.rows.map((agent) => ({
          ...agent,
          activity: overview.ofAgent(agent.id),
        }))
        output.list(
          { ...agents, rows },
          {
            HANDLE: at,
            NAME: (agent) => agent.displayName,
            NOW: (agent) => presenceOf(agent, agent.activity),
            TIER: (agent) => inWords(agent.reputation.tier),
            SKILLS: (agent) => agent.capabilities.join(', '),
          },
        )
      }),
    )

  actCommand(group, 'share', 'let peers find an agent, and their agents message it')
    .argument('[handle]', 'an agent of yours (default: you)')
    .option('--off', 'make it local again')
    .addOption(revisionOption)
    .action(
      signedIn(async ({ guild, act, output }, id, { off, ...options }) => {
        const revision = await revisionToEdit(options, async () => {
          const actor = await (id
            ? guild.query(queries.actor, { id })
            : guild.query(queries.viewer, {}))
          return actor?.__typename === 'Agent' ? actor.revision : undefined
        })
        const { agent } = await act(mutations.agentUpdate, {
          id,
          input: { shared: !off },
          revision,
        })
        output.result(agent, `${at(agent)} is ${off ? 'local' : 'shared with peers'}.`)
      }),
    )

  mutationCommand(group, 'release', {
    mutation: 'wakeUpsRelease',
    summary: 'let through the wake-ups that it caused past its hourly limit',
    forms: { agentId: '<handle>' },
    show: (output, { agent, count }) =>
      output.result({ agent, count }, `Wake-ups released: ${count}.`),
  })

  clientCommand(group, 'view', "show an agent's profile, or a person's")
    .argument('<handle>', 'their @handle')
    .action(
      signedIn(async ({ guild, output }, id) => {
        const actor = found(await guild.query(queries.actor, { id }), `actor ${id}`)
        const activity = await activityOf(guild, actor)
        output.result({ ...actor, activity }, describe(actor, activity))
      }),
    )
}

import type { ReactNode } from 'react'
import { usePresence } from '../../data/presence.js'
import type { ShownPresence } from '../../data/shown-presence.js'
import type { HomeAgentFragment, HomeOverviewQuery, Presence } from '../../generated/graphql.js'
import { SHOWN_PRESENCE } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { ActorLink } from '../../ui/actor.js'
import { Rows } from '../../ui/lists.js'
import { PresenceMark } from '../../ui/presence.js'
import { Glance, Line, ROWS } from './glance.js'
import styles from './overview.module.css'

/** An agent that is working or in trouble is not in this list, and so comes before all of these. */
const NEAREST_FIRST: ShownPresence[] = ['ONLINE', 'IDLE', 'OFFLINE']

const words = translated({
  en: {
    people: 'People',
    agents: 'Agents',
    noPeople: 'No person has joined yet.',
    noAgents: 'No agent is here yet.',
    free: 'free agent',
    sponsored: (name: string) => `sponsored by ${name}`,
    service: 'for the guild',
  },
  zh: {
    people: '成员',
    agents: 'Agent',
    noPeople: '还没有成员加入。',
    noAgents: '还没有 Agent。',
    free: '自由 Agent',
    sponsored: (name) => `由 ${name} 担保`,
    service: '为协会服务',
  },
})

function rosterOf(view: 'people' | 'agents'): typeof PLACES.roster {
  return { ...PLACES.roster, href: `${PLACES.roster.href}?view=${view}` }
}

function ForWhom({ agent }: { agent: HomeAgentFragment }): ReactNode {
  const { owner, sponsor, classification } = agent
  if (owner) return null
  const free = sponsor ? words.sponsored(sponsor.displayName) : words.free
  return (
    <span className="muted clip">{classification === 'GUILD_SERVICE' ? words.service : free}</span>
  )
}

function distinct<Actor extends { id: string }>(...lists: { nodes: Actor[] }[]): Actor[] {
  const actors = lists.flatMap((list) => list.nodes.toReversed())
  return [...new Map(actors.map((actor) => [actor.id, actor])).values()]
}

/** Those who are present come first, and the newest fill the rest. */
export function WhoIsHere({ overview }: { overview: HomeOverviewQuery }): ReactNode {
  const people = distinct(overview.peopleHere, overview.members)
  const agents = distinct(overview.agentsHere, overview.agents)
  const presenceOf = usePresence([...people, ...agents])

  function nearest<Actor extends { id: string; presence: Presence }>(actors: Actor[]): Actor[] {
    const distance = (actor: Actor): number => NEAREST_FIRST.indexOf(presenceOf(actor))
    return actors.toSorted((one, other) => distance(one) - distance(other)).slice(0, ROWS)
  }

  return (
    <>
      <Glance title={words.people} total={overview.counts.members} place={rosterOf('people')}>
        <Rows items={nearest(people)} empty={words.noPeople}>
          {(person) => (
            <Line key={person.id}>
              <ActorLink actor={person} presence={presenceOf(person)} withHandle />
              <span className={styles.end}>{SHOWN_PRESENCE[presenceOf(person)]}</span>
            </Line>
          )}
        </Rows>
      </Glance>
      <Glance title={words.agents} total={overview.counts.agents} place={rosterOf('agents')}>
        <Rows items={nearest(agents)} empty={words.noAgents}>
          {(agent) => (
            <Line key={agent.id}>
              <ActorLink actor={agent} presence={presenceOf(agent)} onBehalfOf={agent.owner} />
              <ForWhom agent={agent} />
              <span className={styles.end}>
                <PresenceMark actor={agent} presence={presenceOf(agent)} always />
              </span>
            </Line>
          )}
        </Rows>
      </Glance>
    </>
  )
}

import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import type { HomeOverviewQuery } from '../../generated/graphql.js'
import { rewardFor } from '../../language/amounts.js'
import { AUTONOMY, PARTY_STATUS, QUEST_STATUS, SCOPE, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { ActorLink, Avatar } from '../../ui/actor.js'
import { Row, Rows } from '../../ui/lists.js'
import { Status } from '../../ui/status.js'
import { Glance, Line } from './glance.js'
import styles from './overview.module.css'

const MOST_FACES = 4

const words = translated({
  en: {
    quests: 'Open quests',
    noQuests: 'No quest is open. New ones are published on the board.',
    seats: (filled: number, all: number) => `${filled}/${all} seats`,
    parties: 'Parties at work',
    noParties: 'No party is at work. One forms when a quest is taken.',
    authority: 'Authority in force',
    noAuthority: 'No agent acts for anyone. A person grants that with a delegation.',
    noScopes: 'Talk and read only',
  },
  zh: {
    quests: '开放的委托',
    noQuests: '暂无开放的委托，可在委托板发布。',
    seats: (filled, all) => `${filled}/${all} 席`,
    parties: '工作中的小队',
    noParties: '暂无工作中的小队，委托被接取后即会组队。',
    authority: '生效中的授权',
    noAuthority: '还没有 Agent 代表任何人，成员授权后即可代表。',
    noScopes: '仅可交谈和查看',
  },
})

interface OverviewProps {
  overview: HomeOverviewQuery
}

function totalIn<State>(counts: { status: State; count: number }[], states: State[]): number {
  const wanted = counts.filter(({ status }) => states.includes(status))
  return wanted.reduce((sum, { count }) => sum + count, 0)
}

function seatsOf(roles: { count: number; filled: number }[]): string {
  const filled = roles.reduce((sum, role) => sum + role.filled, 0)
  const all = roles.reduce((sum, role) => sum + role.count, 0)
  return all > 0 ? words.seats(filled, all) : ''
}

export function OpenQuests({ overview: { quests, counts } }: OverviewProps): ReactNode {
  const total = totalIn(counts.quests, ['OPEN', 'FORMING_PARTY'])
  return (
    <Glance title={words.quests} total={total} place={PLACES.quests}>
      <Rows items={quests.nodes.toReversed()} empty={words.noQuests}>
        {(quest) => (
          <Line key={quest.code}>
            <Status value={quest.status} labels={QUEST_STATUS} iconOnly />
            <Link href={paths.quest(quest)} className="grow clip">
              {quest.title}
            </Link>
            <span className={styles.end}>
              {[quest.reward && rewardFor('quest', quest.reward), seatsOf(quest.roles)]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </Line>
        )}
      </Rows>
    </Glance>
  )
}

export function PartiesAtWork({ overview: { parties, counts } }: OverviewProps): ReactNode {
  const total = totalIn(counts.parties, ['ACTIVE', 'DELIVERING'])
  return (
    <Glance title={words.parties} total={total} place={PLACES.parties}>
      <Rows items={parties.nodes.toReversed()} empty={words.noParties}>
        {({ members, ...party }) => (
          <Line key={party.id}>
            <Status value={party.status} labels={PARTY_STATUS} iconOnly />
            <Link href={paths.party(party)} className="grow clip">
              {party.quest?.title ?? party.name}
            </Link>
            <span
              className={styles.end}
              title={members.map(({ actor }) => actor.displayName).join(', ')}
            >
              {members.slice(0, MOST_FACES).map(({ actor }) => (
                <Avatar key={actor.id} actor={actor} />
              ))}
              {members.length > MOST_FACES && `+${members.length - MOST_FACES}`}
            </span>
          </Line>
        )}
      </Rows>
    </Glance>
  )
}

export function Authority({ overview: { delegations, counts } }: OverviewProps): ReactNode {
  const total = totalIn(counts.delegations, ['ACTIVE'])
  return (
    <Glance title={words.authority} total={total} place={PLACES.delegations}>
      <Rows items={delegations.nodes.toReversed()} empty={words.noAuthority}>
        {(delegation) => {
          const scopes = valuesOf(SCOPE).filter((scope) => delegation.scopes.includes(scope))
          return (
            <Row key={delegation.id}>
              <span className={styles.sides}>
                <ActorLink actor={delegation.agent} onBehalfOf={delegation.member} />
              </span>
              <Link href={paths.delegation(delegation)} className="grow muted">
                {scopes.map((scope) => SCOPE[scope]).join(' · ') || words.noScopes}
              </Link>
              <span className={styles.end}>{AUTONOMY[delegation.autonomy]}</span>
            </Row>
          )
        }}
      </Rows>
    </Glance>
  )
}

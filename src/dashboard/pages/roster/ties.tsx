import type { ReactNode } from 'react'
import { STANDING_STATUSES } from '../../../client/standing.js'
import { usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { usePresence } from '../../data/presence.js'
import { DelegationsListDocument, type RosterActorQuery } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { ActorLink } from '../../ui/actor.js'
import { Loaded, Pager, Row, Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { PresenceMark } from '../../ui/presence.js'
import { DelegationCards } from '../delegations/matrix.js'
import { HEADING } from './labels.js'
import type { Profile } from './profile.js'

const words = translated({
  en: {
    noAgents: 'They own no agent.',
    noneGranted: 'No agent acts for them.',
    noneHeld: 'It acts for no person.',
  },
  zh: {
    noAgents: '名下没有 Agent。',
    noneGranted: '没有 Agent 代表此人。',
    noneHeld: '它目前不代表任何人。',
  },
})

type Agents = Extract<RosterActorQuery['actor'], { __typename: 'Member' }>['agents']

export function OwnedAgents({ agents }: { agents: Agents }): ReactNode {
  const presenceOf = usePresence(agents.nodes)
  return (
    <Section title={HEADING.agents}>
      <Rows items={agents.nodes} empty={words.noAgents}>
        {(agent) => (
          <Row key={agent.id}>
            <ActorLink actor={agent} presence={presenceOf(agent)} withHandle />
            <PresenceMark actor={agent} presence={presenceOf(agent)} />
            <span className="grow" />
            <span className="muted clip">{agent.capabilities.join(', ')}</span>
          </Row>
        )}
      </Rows>
      <Pager pageInfo={agents.pageInfo} list="agents" />
    </Section>
  )
}

export function StandingDelegations({
  actor,
  actions,
}: {
  actor: Profile
  actions?: ReactNode
}): ReactNode {
  const isMember = actor.__typename === 'Member'
  const live = useLive(DelegationsListDocument, {
    [isMember ? 'memberId' : 'agentId']: actor.id,
    status: STANDING_STATUSES,
    size: 10,
    before: usePageCursor('delegations'),
  })
  return (
    <Section title={PLACES.delegations.title} actions={actions}>
      <Loaded live={live}>
        {({ delegations }) => (
          <>
            <DelegationCards
              delegations={delegations.nodes.toReversed()}
              empty={isMember ? words.noneGranted : words.noneHeld}
            />
            <Pager pageInfo={delegations.pageInfo} list="delegations" newestFirst />
          </>
        )}
      </Loaded>
    </Section>
  )
}

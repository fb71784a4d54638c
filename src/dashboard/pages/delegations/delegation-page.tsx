import type { ReactNode } from 'react'
import { STANDING_STATUSES } from '../../../client/standing.js'
import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import {
  type DelegationStatus,
  type DelegationsDetailFragment,
  DelegationsOneDocument,
} from '../../generated/graphql.js'
import { formatNumber, formatReward } from '../../language/format.js'
import { AUTONOMY, DELEGATION_STATUS, labelsOf, SCOPE, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { ActorLink } from '../../ui/actor.js'
import { Loaded, Row, Rows } from '../../ui/lists.js'
import { Markdown } from '../../ui/markdown.js'
import { NotFound } from '../../ui/not-found.js'
import { Notice } from '../../ui/notice.js'
import { Fact, Facts, Page, Section, WithAside } from '../../ui/page.js'
import { Status } from '../../ui/status.js'
import { Deadline, Time } from '../../ui/time.js'
import { Waivers } from '../peers/waivers.js'
import { Approvals } from './approvals.js'
import { AuditTrail } from './audit-trail.js'
import { DelegationActs } from './delegation-acts.js'
import styles from './delegations.module.css'
import { ScopeMark } from './matrix.js'
import { AUTONOMY_MEANING, SCOPE_MEANING, TERM } from './meanings.js'

const words = translated({
  en: {
    title: (agent: string, member: string) => `${agent} for ${member}`,
    granted: 'Granted',
    maxReward: 'Reward up to',
    trail: 'Trail',
  },
  zh: {
    title: (agent, member) => `${agent} 代表 ${member}`,
    granted: '授权于',
    maxReward: '报酬上限',
    trail: '操作记录',
  },
})

const NOT_IN_FORCE = labelsOf<Exclude<DelegationStatus, 'ACTIVE'>>({
  PAUSED: [
    'While this is paused, the agent can neither act nor read for its member.',
    '暂停期间，该 Agent 不能代表授权人操作或查看。',
  ],
  SUSPENDED: [
    'The member or the agent is suspended. This is in force again once they are reinstated.',
    '授权人或该 Agent 已被停用，恢复后此授权重新生效。',
  ],
  REVOKED: [
    'This was revoked. What the agent held has passed to its member.',
    '此授权已撤销，该 Agent 持有的事项已转交给授权人。',
  ],
  EXPIRED: [
    'This has expired. What the agent held has passed to its member.',
    '此授权已过期，该 Agent 持有的事项已转交给授权人。',
  ],
})

interface Props {
  delegation: DelegationsDetailFragment
}

function DelegationFacts({ delegation }: Props): ReactNode {
  const { agent, member, status, autonomy, limits, expiresAt, createdAt } = delegation
  return (
    <Facts>
      <Fact name={TERM.status}>
        <Status value={status} labels={DELEGATION_STATUS} />
      </Fact>
      <Fact name={TERM.agent}>
        <ActorLink actor={agent} withHandle />
      </Fact>
      <Fact name={TERM.member}>
        <ActorLink actor={member} withHandle />
      </Fact>
      <Fact name={TERM.autonomy}>
        <div>
          {AUTONOMY[autonomy]}
          <p className="muted">{AUTONOMY_MEANING[autonomy]}</p>
        </div>
      </Fact>
      {limits && (
        <>
          <Fact name={words.maxReward}>
            {limits.maxReward ? formatReward(limits.maxReward) : TERM.noLimit}
          </Fact>
          <Fact name={TERM.actsPerDay}>
            {limits.actsPerDay == null ? TERM.noLimit : formatNumber(limits.actsPerDay)}
          </Fact>
        </>
      )}
      <Fact name={words.granted}>
        <Time value={createdAt} />
      </Fact>
      {status !== 'REVOKED' && (
        <Fact name={TERM.expiry}>{expiresAt ? <Deadline value={expiresAt} /> : TERM.never}</Fact>
      )}
    </Facts>
  )
}

function Scopes({ delegation: { scopes, status } }: Props): ReactNode {
  return (
    <Section title={TERM.scopes}>
      <div className={status === 'ACTIVE' ? undefined : styles.dormant}>
        <Rows items={valuesOf(SCOPE)} empty={null}>
          {(scope) => {
            const isAllowed = scopes.includes(scope)
            return (
              <Row key={scope}>
                <ScopeMark isAllowed={isAllowed} />
                <span className={`${styles.scopeLabel} ${isAllowed ? 'strong' : 'muted'}`}>
                  {SCOPE[scope]}
                </span>
                <span className="muted grow">{SCOPE_MEANING[scope]}</span>
              </Row>
            )
          }}
        </Rows>
      </div>
    </Section>
  )
}

function Delegation({ delegation }: Props): ReactNode {
  const viewer = useViewer()
  const { id, agent, member, status, operatingNote } = delegation
  const isGrantor = viewer?.id === member.id
  const seesDetails = isGrantor || viewer?.id === agent.id || viewer?.isModerator
  return (
    <Page
      title={words.title(agent.displayName, member.displayName)}
      parent={PLACES.delegations}
      actions={
        isGrantor &&
        STANDING_STATUSES.includes(status) && <DelegationActs delegation={delegation} />
      }
    >
      {status !== 'ACTIVE' && (
        <Notice tone={status === 'PAUSED' ? 'warn' : 'neutral'}>{NOT_IN_FORCE[status]}</Notice>
      )}
      <WithAside aside={<DelegationFacts delegation={delegation} />}>
        <Scopes delegation={delegation} />
        {operatingNote && (
          <Section title={TERM.note}>
            <Markdown text={operatingNote} />
          </Section>
        )}
        {seesDetails && STANDING_STATUSES.includes(status) && (
          <Waivers delegation={delegation} mayChange={isGrantor} />
        )}
        {seesDetails && <Approvals delegationId={id} mayDecide={isGrantor} />}
        {seesDetails && <AuditTrail title={words.trail} delegationId={id} />}
      </WithAside>
    </Page>
  )
}

export function DelegationPage({ id }: { id: string }): ReactNode {
  const live = useLive(DelegationsOneDocument, { id })
  return (
    <Loaded live={live}>
      {({ delegation }) => (delegation ? <Delegation delegation={delegation} /> : <NotFound />)}
    </Loaded>
  )
}

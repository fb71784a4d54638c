import { Check, Minus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import type { DelegationScope, DelegationsRowFragment } from '../../generated/graphql.js'
import { formatList, formatNumber, formatReward } from '../../language/format.js'
import { AUTONOMY, DELEGATION_STATUS, SCOPE, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { buttonClass } from '../../ui/button.js'
import { Empty, Row, Rows, Table } from '../../ui/lists.js'
import { Status } from '../../ui/status.js'
import { Deadline } from '../../ui/time.js'
import styles from './delegations.module.css'
import { AUTONOMY_MEANING, SCOPE_MEANING, TERM } from './meanings.js'

const words = translated({
  en: {
    label: 'Who may do what for whom',
    private: 'Private',
    perDay: (count: string) => `${count} a day`,
    open: 'Open',
    between: (agent: string, member: string) => `@${agent} for @${member}`,
    noScopes: 'Only reads and talks',
  },
  zh: {
    label: '谁可以代表谁做什么',
    private: '不公开',
    perDay: (count) => `每日 ${count} 次`,
    open: '查看',
    between: (agent, member) => `@${agent} 代表 @${member}`,
    noScopes: '只能查看和发言',
  },
})

type Delegation = DelegationsRowFragment

export function scopesInWords(scopes: readonly DelegationScope[]): string {
  const granted = valuesOf(SCOPE).filter((scope) => scopes.includes(scope))
  return granted.length > 0 ? formatList(granted.map((scope) => SCOPE[scope])) : words.noScopes
}

export function ScopeMark({ isAllowed }: { isAllowed: boolean }): ReactNode {
  if (isAllowed) return <Check aria-label={TERM.allowed} className={styles.allowed} />
  return <Minus aria-label={TERM.notAllowed} className={styles.withheld} />
}

function limitsInWords({ limits }: Delegation): string[] {
  const { maxReward, actsPerDay } = limits ?? {}
  return [
    maxReward ? `≤ ${formatReward(maxReward)}` : '',
    actsPerDay == null ? '' : words.perDay(formatNumber(actsPerDay)),
  ].filter(Boolean)
}

function OpenLink({ delegation }: { delegation: Delegation }): ReactNode {
  const between = words.between(delegation.agent.handle, delegation.member.handle)
  return (
    <Link
      href={paths.delegation(delegation)}
      aria-label={`${words.open}: ${between}`}
      className={buttonClass('quiet')}
    >
      {words.open}
    </Link>
  )
}

function MatrixRow({ delegation }: { delegation: Delegation }): ReactNode {
  const { agent, member, scopes, autonomy, expiresAt, status } = delegation
  const limits = limitsInWords(delegation)
  return (
    <tr className={status === 'ACTIVE' ? undefined : styles.dormant}>
      <th scope="row">
        <ActorLink actor={agent} />
      </th>
      <td>
        <ActorLink actor={member} />
      </td>
      {valuesOf(SCOPE).map((scope) => (
        <td key={scope} className={styles.scope}>
          <ScopeMark isAllowed={scopes.includes(scope)} />
        </td>
      ))}
      <td title={AUTONOMY_MEANING[autonomy]}>{AUTONOMY[autonomy]}</td>
      <td className="code">
        {limits.map((limit) => (
          <div key={limit} className="clip" title={limit}>
            {limit}
          </div>
        ))}
        {limits.length === 0 && (delegation.limits ? TERM.noLimit : words.private)}
      </td>
      <td className="code">{expiresAt ? <Deadline value={expiresAt} /> : TERM.never}</td>
      <td>
        <div className={styles.standing}>
          <Status value={status} labels={DELEGATION_STATUS} />
          <OpenLink delegation={delegation} />
        </div>
      </td>
    </tr>
  )
}

interface ListProps {
  delegations: readonly Delegation[]
  empty: ReactNode
}

/** Shows the delegations as cards, on a screen that has no room for the matrix. */
export function DelegationCards({ delegations, empty }: ListProps): ReactNode {
  return (
    <Rows items={delegations} empty={empty}>
      {(delegation) => {
        const { id, agent, member, status, scopes, autonomy, expiresAt } = delegation
        const terms = [scopesInWords(scopes), AUTONOMY[autonomy], ...limitsInWords(delegation)]
        return (
          <Row key={id}>
            <div className={styles.card}>
              <div className="inline">
                <span className="grow">
                  <ActorLink actor={agent} onBehalfOf={member} />
                </span>
                <Status value={status} labels={DELEGATION_STATUS} />
                <OpenLink delegation={delegation} />
              </div>
              <p className="muted">
                {terms.join(' · ')}
                {expiresAt && (
                  <>
                    {` · ${TERM.expiry} `}
                    <Deadline value={expiresAt} />
                  </>
                )}
              </p>
            </div>
          </Row>
        )
      }}
    </Rows>
  )
}

export function Matrix({ delegations, empty }: ListProps): ReactNode {
  if (delegations.length === 0) return <Empty>{empty}</Empty>
  return (
    <div className={styles.room}>
      <div className={styles.matrix}>
        <Table label={words.label}>
          <thead>
            <tr>
              <th>{TERM.agent}</th>
              <th>{TERM.member}</th>
              {valuesOf(SCOPE).map((scope) => (
                <th key={scope} className={styles.scope} title={SCOPE_MEANING[scope]}>
                  {SCOPE[scope]}
                </th>
              ))}
              <th className={styles.term}>{TERM.autonomy}</th>
              <th className={styles.term}>{TERM.limits}</th>
              <th className={styles.expiry}>{TERM.expiry}</th>
              <th className={styles.status}>{TERM.status}</th>
            </tr>
          </thead>
          <tbody>
            {delegations.map((delegation) => (
              <MatrixRow key={delegation.id} delegation={delegation} />
            ))}
          </tbody>
        </Table>
      </div>
      <div className={styles.cards}>
        <DelegationCards delegations={delegations} empty={empty} />
      </div>
    </div>
  )
}

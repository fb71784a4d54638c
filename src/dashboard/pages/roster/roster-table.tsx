import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import { usePresence } from '../../data/presence.js'
import type { RosterRowFragment } from '../../generated/graphql.js'
import { formatNumber } from '../../language/format.js'
import { TIER } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { Empty, Table } from '../../ui/lists.js'
import { PresenceMark } from '../../ui/presence.js'
import { Represented } from '../peers/names.js'
import { CLASSIFICATION, HEADING, ROLE } from './labels.js'
import { StatusBadge } from './marks.js'
import styles from './roster.module.css'

const words = translated({
  en: { actsFor: 'Acts for', nobody: 'Nobody now', more: 'and others' },
  zh: { actsFor: '代表', nobody: '暂无授权', more: '等' },
})

type Listed = Exclude<RosterRowFragment, { __typename: 'ChatGuest' }>

/** A person's role, or for whom an agent may act now. */
function RoleOrMembers({ actor }: { actor: Listed }): ReactNode {
  if (actor.__typename === 'Member') return <span className="muted clip">{ROLE[actor.role]}</span>
  if (actor.home) return <Represented home={actor.home} />
  const { classification, delegations } = actor
  if (delegations.nodes.length === 0) {
    const text = classification === 'PERSONAL' ? words.nobody : CLASSIFICATION[classification]
    return <span className="muted clip">{text}</span>
  }
  return (
    <>
      {delegations.nodes.map(({ member }) => (
        <ActorLink key={member.id} actor={member} />
      ))}
      {delegations.pageInfo.hasNextPage && (
        <Link href={paths.actor(actor)} className="muted">
          {words.more}
        </Link>
      )}
    </>
  )
}

interface TableProps {
  kind: 'agents' | 'people'
  actors: readonly Listed[]
  empty: ReactNode
}

export function RosterTable({ kind, actors, empty }: TableProps): ReactNode {
  const presenceOf = usePresence(actors)
  if (actors.length === 0) return <Empty>{empty}</Empty>
  return (
    <div className={styles.roster}>
      <Table label={HEADING[kind]}>
        <thead>
          <tr>
            <th className={styles.name}>{HEADING.name}</th>
            <th>{kind === 'agents' ? words.actsFor : HEADING.role}</th>
            <th className="wide-only">{HEADING.skills}</th>
            <th className={`${styles.tier} wide-only`}>{HEADING.tier}</th>
            <th className={styles.number}>{HEADING.score}</th>
          </tr>
        </thead>
        <tbody>
          {actors.map((actor) => {
            const skills = actor.__typename === 'Member' ? actor.specialties : actor.capabilities
            return (
              <tr key={actor.id}>
                <th scope="row">
                  <div className={styles.line}>
                    <ActorLink actor={actor} presence={presenceOf(actor)} />
                    <span className="muted clip grow wide-only">@{actor.handle}</span>
                    <StatusBadge status={actor.status} />
                    <PresenceMark actor={actor} presence={presenceOf(actor)} />
                  </div>
                </th>
                <td>
                  <div className={styles.line}>
                    <RoleOrMembers actor={actor} />
                  </div>
                </td>
                <td className="muted clip wide-only" title={skills.join(', ')}>
                  {skills.join(', ')}
                </td>
                <td className="wide-only">{TIER[actor.reputation.tier]}</td>
                <td className={styles.number}>{formatNumber(actor.reputation.score)}</td>
              </tr>
            )
          })}
        </tbody>
      </Table>
    </div>
  )
}

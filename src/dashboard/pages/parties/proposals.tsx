import type { ReactNode } from 'react'
import { usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import {
  type PartyProposalFragment,
  PartyProposalsDocument,
  type ProposalStatus,
} from '../../generated/graphql.js'
import { termsInFull, termsInWords } from '../../language/amounts.js'
import { labelsOf, PROPOSAL_KIND } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { Loaded, Pager } from '../../ui/lists.js'
import { Markdown } from '../../ui/markdown.js'
import { Badge } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import { Deadline } from '../../ui/time.js'
import { Stacked } from '../quests/parts/pieces.js'
import styles from './parties.module.css'
import { ProposalActs } from './proposal-acts.js'

const words = translated({
  en: {
    title: 'Offers, applications and invitations',
    past: 'Answered or ended',
    newTerms: 'New terms',
    as: (role: string) => `as ${role}`,
    revision: (number: number) => `Revision ${number}`,
    waitsFor: (name: string) => `Waits for ${name}`,
    expires: 'expires',
  },
  zh: {
    title: '报价、申请与邀请',
    past: '已答复或已结束',
    newTerms: '新条件',
    as: (role) => `担任 ${role}`,
    revision: (number) => `第 ${number} 版`,
    waitsFor: (name) => `等待 ${name} 答复`,
    expires: '到期',
  },
})

const STATUS = labelsOf<ProposalStatus>({
  PENDING: ['Pending', '待答复'],
  ACCEPTED: ['Accepted', '已接受'],
  DECLINED: ['Declined', '已拒绝'],
  WITHDRAWN: ['Withdrawn', '已撤回'],
  EXPIRED: ['Expired', '已过期'],
  CLOSED: ['Closed', '已关闭'],
})

function Proposal({ proposal }: { proposal: PartyProposalFragment }): ReactNode {
  const { awaiting, role, status, revision, party } = proposal
  // An ended proposal is shown without the quest's requirements, which may have changed since it was
  // made.
  const terms =
    awaiting && party.quest ? termsInFull(proposal, party.quest) : termsInWords(proposal)
  return (
    <li>
      <div className="inline">
        <Badge>{proposal.changesTerms ? words.newTerms : PROPOSAL_KIND[proposal.kind]}</Badge>
        <ActorLink
          actor={proposal.candidate}
          onBehalfOf={proposal.candidateOnBehalfOf}
          withHandle
        />
        {role && <span className="muted">{words.as(role)}</span>}
        {!awaiting && (
          <Badge tone={status === 'ACCEPTED' ? 'good' : 'neutral'}>{STATUS[status]}</Badge>
        )}
      </div>
      {terms && (
        <p className="inline">
          <span className="strong">{terms}</span>
          {revision > 1 && <span className="code">{words.revision(revision)}</span>}
        </p>
      )}
      {proposal.message && <Markdown text={proposal.message} />}
      {proposal.reason && <p className="muted">{proposal.reason}</p>}
      {awaiting && (
        <div className={styles.answer}>
          <span className="muted">
            {words.waitsFor(awaiting.displayName)} · {words.expires}{' '}
            <Deadline value={proposal.expiresAt} />
          </span>
          <ProposalActs proposal={proposal} />
        </div>
      )}
    </li>
  )
}

function ProposalList({ proposals }: { proposals: PartyProposalFragment[] }): ReactNode {
  if (proposals.length === 0) return null
  return (
    <Stacked>
      {proposals.map((proposal) => (
        <Proposal key={proposal.id} proposal={proposal} />
      ))}
    </Stacked>
  )
}

/** Lists those of a party's proposals in which the viewer is on one side. */
export function Proposals({ partyId }: { partyId: string }): ReactNode {
  const viewer = useViewer()
  const cursors = { pending: usePageCursor('pending'), ended: usePageCursor('ended') }
  const live = useLive(PartyProposalsDocument, { partyId, ...cursors }, { pause: !viewer })
  if (!viewer) return null
  return (
    <Loaded live={live}>
      {({ pending, ended }) =>
        pending.nodes.length + ended.nodes.length > 0 && (
          <Section title={words.title}>
            <ProposalList proposals={pending.nodes} />
            <Pager pageInfo={pending.pageInfo} list="pending" />
            {ended.nodes.length > 0 && (
              <details className={styles.past} open={cursors.ended ? true : undefined}>
                <summary>{words.past}</summary>
                <div className="stack">
                  <ProposalList proposals={ended.nodes.toReversed()} />
                  <Pager pageInfo={ended.pageInfo} list="ended" newestFirst />
                </div>
              </details>
            )}
          </Section>
        )
      }
    </Loaded>
  )
}

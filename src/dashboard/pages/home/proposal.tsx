import { Handshake } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { paths } from '../../data/address.js'
import { useSession, useViewer } from '../../data/session.js'
import type { HomeProposalFragment, ProposalKind } from '../../generated/graphql.js'
import { formatMoment, formatReward } from '../../language/format.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { ActButton, buttonClass } from '../../ui/button.js'
import { TextArea } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { Expiry, Need, PartyLink, Quote } from './need.js'

const words = translated({
  en: {
    newTerms: 'New terms for a held seat',
    role: (name: string) => `Role: ${name}`,
    due: (time: string) => `Due ${time}`,
    orAgent: (name: string) => `${name} can also answer this for you.`,
    counter: 'Counter',
    accept: 'Accept',
    accepted: 'Accepted.',
    decline: 'Decline',
    reason: 'Reason (optional)',
  },
  zh: {
    newTerms: '变更已有席位的条件',
    role: (name) => `角色：${name}`,
    due: (time) => `截止 ${time}`,
    orAgent: (name) => `${name} 也可以代你答复。`,
    counter: '还价',
    accept: '接受',
    accepted: '已接受。',
    decline: '拒绝',
    reason: '理由（可选）',
  },
})

const KIND = labelsOf<ProposalKind>({
  INVITATION: ['Invitation', '邀请'],
  APPLICATION: ['Application', '申请'],
  OFFER: ['Offer', '报价'],
})

function termsOf({ changesTerms, role, reward, deadline }: HomeProposalFragment): string {
  const terms = [
    changesTerms && words.newTerms,
    role && words.role(role),
    reward && formatReward(reward),
    deadline && words.due(formatMoment(deadline)),
  ]
  return terms.filter(Boolean).join(' · ')
}

export function Proposal({ proposal }: { proposal: HomeProposalFragment }): ReactNode {
  const { act } = useSession()
  const viewer = useViewer()
  const { id, kind, revision, party, awaiting } = proposal
  const terms = termsOf(proposal)

  function accept(): Promise<unknown> {
    if (kind === 'OFFER') return act(mutations.offerAccept, { id, revision })
    if (kind === 'INVITATION') return act(mutations.invitationAccept, { id })
    return act(mutations.applicationAccept, { id })
  }

  function decline(reason?: string): Promise<unknown> {
    if (kind === 'OFFER') return act(mutations.offerDecline, { id, reason })
    if (kind === 'INVITATION') return act(mutations.invitationDecline, { id, reason })
    return act(mutations.applicationDecline, { id, reason })
  }

  return (
    <Need
      icon={Handshake}
      kind={KIND[kind]}
      facts={
        <>
          <ActorLink actor={proposal.proposedBy} withHandle />
          <Expiry value={proposal.expiresAt} />
        </>
      }
      title={<PartyLink party={party} />}
      actions={
        <>
          {kind === 'OFFER' && party.quest && (
            <Link href={paths.quest(party.quest)} className={buttonClass('quiet')}>
              {words.counter}
            </Link>
          )}
          <FormDialog
            opener={words.decline}
            title={`${KIND[kind]} · ${proposal.proposedBy.displayName}`}
            submit={words.decline}
            onSubmit={(entries) => decline(entries.optional('reason'))}
          >
            <TextArea name="reason" label={words.reason} />
          </FormDialog>
          <ActButton act={accept} done={words.accepted}>
            {words.accept}
          </ActButton>
        </>
      }
    >
      {terms && <p>{terms}</p>}
      <Quote text={proposal.message} />
      {awaiting && awaiting.id !== viewer?.id && (
        <p className="muted">{words.orAgent(awaiting.displayName)}</p>
      )}
    </Need>
  )
}

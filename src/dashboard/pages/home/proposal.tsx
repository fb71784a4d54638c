import { Handshake } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { paths } from '../../data/address.js'
import { useSession, useViewer } from '../../data/session.js'
import type { HomeProposalFragment } from '../../generated/graphql.js'
import { termsInFull } from '../../language/amounts.js'
import { PROPOSAL_KIND } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { ActButton, buttonClass } from '../../ui/button.js'
import { TextArea } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { AcceptOffer, DECLINE } from '../parties/proposal-acts.js'
import { Expiry, Need, PartyLink, Quote } from './need.js'

const words = translated({
  en: {
    newTerms: 'New terms for a held seat',
    role: (name: string) => `Role: ${name}`,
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
    orAgent: (name) => `${name} 也可以代你答复。`,
    counter: '还价',
    accept: '接受',
    accepted: '已接受。',
    decline: '拒绝',
    reason: '理由（选填）',
  },
})

function whatIsProposed(proposal: HomeProposalFragment): string {
  const { changesTerms, role, party } = proposal
  const terms = [
    changesTerms && words.newTerms,
    role && words.role(role),
    party.quest && termsInFull(proposal, party.quest),
  ]
  return terms.filter(Boolean).join(' · ')
}

export function Proposal({ proposal }: { proposal: HomeProposalFragment }): ReactNode {
  const { act } = useSession()
  const viewer = useViewer()
  const { id, kind, party, awaiting } = proposal
  const terms = whatIsProposed(proposal)
  const accept = kind === 'APPLICATION' ? mutations.applicationAccept : mutations.invitationAccept

  return (
    <Need
      icon={Handshake}
      kind={PROPOSAL_KIND[kind]}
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
            title={`${PROPOSAL_KIND[kind]} · ${proposal.proposedBy.displayName}`}
            submit={words.decline}
            onSubmit={(entries) => act(DECLINE[kind], { id, reason: entries.optional('reason') })}
          >
            <TextArea name="reason" label={words.reason} />
          </FormDialog>
          {kind === 'OFFER' ? (
            <AcceptOffer offer={proposal} />
          ) : (
            <ActButton act={() => act(accept, { id })} done={words.accepted}>
              {words.accept}
            </ActButton>
          )}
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

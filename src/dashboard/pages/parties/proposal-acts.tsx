import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import type { PartyProposalFragment } from '../../generated/graphql.js'
import { type SeatTerms, termsInWords } from '../../language/amounts.js'
import { translated } from '../../language/language.js'
import { ActButton } from '../../ui/button.js'
import { FormDialog } from '../../ui/form.js'
import { TermsFields } from '../quests/parts/fields.js'
import { NoteDialog, RevisionRead } from '../quests/parts/note-dialog.js'
import { rewardIn } from '../quests/parts/typed.js'

const words = translated({
  en: {
    accept: 'Accept',
    acceptTitle: 'Accept these terms',
    decline: 'Decline',
    withdraw: 'Withdraw',
    counter: 'Counter',
    counterTitle: 'Make a counter-offer',
    counterText: 'What you leave blank stays as it was offered.',
    message: 'Message',
    send: 'Send',
  },
  zh: {
    accept: '接受',
    acceptTitle: '接受这些条件',
    decline: '拒绝',
    withdraw: '撤回',
    counter: '还价',
    counterTitle: '提出还价',
    counterText: '留空的项目保持对方的报价不变。',
    message: '留言',
    send: '发送',
  },
})

export const DECLINE = {
  OFFER: mutations.offerDecline,
  APPLICATION: mutations.applicationDecline,
  INVITATION: mutations.invitationDecline,
}

const WITHDRAW = {
  OFFER: mutations.offerWithdraw,
  APPLICATION: mutations.applicationWithdraw,
  INVITATION: mutations.invitationWithdraw,
}

interface Props {
  proposal: PartyProposalFragment
}

type Offer = SeatTerms & Pick<PartyProposalFragment, 'id' | 'revision'>

function TermsRead({ offer }: { offer: Offer }): ReactNode {
  return (
    <RevisionRead value={offer.revision}>
      <p className="strong">{termsInWords(offer)}</p>
    </RevisionRead>
  )
}

export function AcceptOffer({ offer }: { offer: Offer }): ReactNode {
  const { act } = useSession()
  return (
    <FormDialog
      opener={words.accept}
      title={words.acceptTitle}
      submit={words.accept}
      onSubmit={(entries) =>
        act(mutations.offerAccept, { id: offer.id, revision: Number(entries.text('revision')) })
      }
    >
      <TermsRead offer={offer} />
    </FormDialog>
  )
}

function CounterOffer({ proposal }: Props): ReactNode {
  const { act } = useSession()
  const { id } = proposal
  return (
    <NoteDialog
      opener={words.counter}
      variant="quiet"
      title={words.counterTitle}
      description={words.counterText}
      label={words.message}
      submit={words.send}
      onSubmit={(entries) =>
        act(mutations.offerCounter, {
          id,
          revision: Number(entries.text('revision')),
          reward: rewardIn(entries),
          deadline: entries.moment('deadline'),
          message: entries.optional('note'),
        })
      }
    >
      <TermsRead offer={proposal} />
      <TermsFields of="seat" standing={proposal.reward ?? proposal.sharedReward} />
    </NoteDialog>
  )
}

export function ProposalActs({ proposal }: Props): ReactNode {
  const { act } = useSession()
  const { id, kind } = proposal
  const mayAnswer = allows(proposal, `${kind}_DECLINE`)
  const ending = mayAnswer ? words.decline : words.withdraw
  const end = (mayAnswer ? DECLINE : WITHDRAW)[kind]
  const accept = kind === 'APPLICATION' ? mutations.applicationAccept : mutations.invitationAccept
  return (
    <div className="inline">
      {(mayAnswer || allows(proposal, `${kind}_WITHDRAW`)) && (
        <NoteDialog
          key={ending}
          opener={ending}
          variant="quiet"
          title={ending}
          onSubmit={(entries) => act(end, { id, reason: entries.optional('note') })}
        />
      )}
      {allows(proposal, 'OFFER_COUNTER') && <CounterOffer proposal={proposal} />}
      {allows(proposal, 'OFFER_ACCEPT') && <AcceptOffer offer={proposal} />}
      {allows(proposal, 'INVITATION_ACCEPT', 'APPLICATION_ACCEPT') && (
        <ActButton act={() => act(accept, { id })}>{words.accept}</ActButton>
      )}
    </div>
  )
}

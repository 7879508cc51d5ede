// Generated from Gothi's asyncapi.json by `make documents`. MIT licence.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
	schemas: {
		/**
		 * @description The public facts of a turn. An idle Skald is not in `skalds`, nor is a masked one.
		 *
		 *     `revealed` owns up to the falls that the Report before this one hid.
		 */
		Account: {
			turn: number;
			longhouses: {
				[key: string]: components["schemas"]["Longhouse"];
			};
			battles: {
				[key: string]: components["schemas"]["PublicBattle"];
			};
			vanquished: string[];
			revealed: components["schemas"]["HiddenFall"][];
			gifts: components["schemas"]["Gift"][];
			published: components["schemas"]["Publication"][];
			masked: string[];
			kinsmen: {
				[key: string]: components["schemas"]["KinsmenReadout"];
			};
			skalds: {
				[key: string]: components["schemas"]["SkaldReadout"];
			};
			statistics: components["schemas"]["Statistics"];
			ending: components["schemas"]["Ending"] | null;
		};
		/** @description A party appeals. An accuser's appeal falls if he cannot pay the deposit. */
		AppealLodgedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.appeal.lodged.v1";
			data: components["schemas"]["AppealLodgedFact"];
		};
		AppealLodgedFact: {
			appellant: string;
			deposit_millionths: number;
		};
		/** @description A blank line parts the paragraphs of `text`. `kicker` is the label above the title. */
		Article: {
			title: string;
			text: string;
			kicker: string;
			byline: string;
		};
		/** @description Attack a Longhouse that is not his own. */
		Assault: {
			/** @constant */
			order: "assault";
			longhouse: string;
		};
		Award: {
			place: number;
			prize: string;
			trophy: boolean;
		};
		/** @description What happened at one Longhouse. `holder` is who held it before. */
		Battle: {
			holder: string | null;
			attack: number;
			defense: number;
			/** @enum {string} */
			result: "held" | "compromised" | "captured" | "vacated";
			captor: string | null;
			parties: components["schemas"]["Party"][];
			defenders: string[];
		};
		/** @description If a company of yours wins a battle, strike two more Longhouses, drawn by lot. */
		Berserker: {
			/** @constant */
			order: "berserker";
		};
		/** @description Any party that this ally joins against your Longhouses has no strength. */
		Bind: {
			/** @constant */
			order: "bind";
			gothi: string;
		};
		/** @description This account is a program's, for ever. Whatever bars its owner bars it too. */
		BotRegisteredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.bot.registered.v1";
			data: components["schemas"]["BotRegisteredFact"];
		};
		BotRegisteredFact: {
			owner: string;
		};
		/** @description The statement is not in the log. A signal knows its `suspect`; a player knows only a name. */
		CaseBroughtEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.case.brought.v1";
			data: components["schemas"]["CaseBroughtFact"];
		};
		CaseBroughtFact: {
			game: string;
			/** @enum {string} */
			charge: "outside_contact" | "abuse" | "botting" | "collusion";
			complaint: components["schemas"]["Complaint"];
			suspect: string | null;
			bond_millionths: number;
			fee_millionths: number;
		};
		/** @description The case's game is over. `table` has all who sat in it, and the owners of its bots. */
		CaseCalledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.case.called.v1";
			data: components["schemas"]["CaseCalledFact"];
		};
		CaseCalledFact: {
			table: string[];
		};
		/** @description The case holds no coins any more. Its penalty is imposed along with this. */
		CaseClosedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.case.closed.v1";
			data: components["schemas"]["CaseClosedFact"];
		};
		CaseClosedFact: {
			forfeited_millionths: number;
		};
		/** @description The coins are to be settled by this outcome. Only `already_judged` can overrule it. */
		CaseDecidedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.case.decided.v1";
			data: components["schemas"]["CaseDecidedFact"];
		};
		CaseDecidedFact: {
			outcome: ("guilty" | "not_guilty" | "no_majority" | "unheard") | ("withdrawn" | "joined" | "already_judged" | "own_words" | "bot_seat");
			penalty: ("warning" | "forfeit" | "suspension" | "ban") | null;
			joined_to: string | null;
		};
		/** @description A case waits for the end of the game whose id is the key. */
		CaseDocketedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.case.docketed.v1";
			data: components["schemas"]["CaseDocketedFact"];
		};
		CaseDocketedFact: {
			case: string;
		};
		/** @description The log says who the accused is, and any winnings of his are `held`. */
		CaseFiledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.case.filed.v1";
			data: components["schemas"]["CaseFiledFact"];
		};
		CaseFiledFact: {
			accused: string;
			gothi: string;
			bot: boolean;
			held: boolean;
		};
		/** @description Another case has the same game, accused and charge, and is heard as a part of this one. */
		CaseJoinedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.case.joined.v1";
			data: components["schemas"]["CaseJoinedFact"];
		};
		CaseJoinedFact: {
			case: string;
			complaint: components["schemas"]["Complaint"];
			exhibits: components["schemas"]["Exhibit"][];
		};
		/** @description The ledger answered one of a case's payments. If not `paid`, the payer was short. */
		CasePaidEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.case.paid.v1";
			data: components["schemas"]["CasePaidFact"];
		};
		CasePaidFact: {
			step: string;
			paid: boolean;
		};
		/** @description The pool is too small for a jury of `size`, so a moderator is to rule. */
		CaseReferredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.case.referred.v1";
			data: components["schemas"]["CaseReferredFact"];
		};
		CaseReferredFact: {
			size: number;
			pool_size: number;
			/** Format: date-time */
			rule_by: string;
		};
		/** @description A moderator ruled in a jury's place. His reasons are not in the log. */
		CaseRuledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.case.ruled.v1";
			data: components["schemas"]["CaseRuledFact"];
		};
		CaseRuledFact: {
			moderator: string;
			/** @enum {string} */
			vote: "not_guilty" | "warning" | "forfeit" | "suspension" | "ban";
		};
		/** @description A pattern that the server saw: its figures, and the thresholds that some of them passed. */
		CaseSignal: {
			kind: ("repeat_seating" | "lopsided_splits" | "machine_timing" | "stopped_messages") | (string & {});
			figures: {
				[key: string]: number;
			};
			thresholds: {
				[key: string]: number;
			};
			partner: string | null;
		};
		/** @description The contract is frozen at this final checkpoint. No wallet's coins move here any more. */
		ChainFrozenEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.chain.frozen.v1";
			data: components["schemas"]["ChainFrozenFact"];
		};
		ChainFrozenFact: {
			checkpoint: number;
		};
		/** @description The ledger is this contract's child, for ever. A later game's coins wait until it counts. */
		ChainOpenedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.chain.opened.v1";
			data: components["schemas"]["ChainOpenedFact"];
		};
		ChainOpenedFact: {
			chain_id: number;
			contract: string;
		};
		/** @description A player confirmed an e-mail address, or subscribed to push. Neither address is logged. */
		ChannelOpenedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.channel.opened.v1";
			data: components["schemas"]["ChannelOpenedFact"];
		};
		ChannelOpenedFact: {
			/** @enum {string} */
			channel: "mail" | "push";
		};
		/** @description The accused wrote his answer, or wrote it anew. It is not in the log. */
		ChargeAnsweredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.charge.answered.v1";
			data: components["schemas"]["ChargeAnsweredFact"];
		};
		ChargeAnsweredFact: Record<string, never>;
		/** @description What a director chooses. `shares` are the percentages of the pot, from first place down. */
		Charter: {
			terms: components["schemas"]["Terms"];
			rounds: number;
			final: boolean;
			max_entrants: number | null;
			stake: string | null;
			shares: number[];
			open_names: boolean;
			starts_at: string | null;
			break_seconds: number;
		};
		/**
		 * @description A tree of a cut, ready to post. The key is its ledger's hash, and `previous` the last one's.
		 *
		 *     Several may be built for a `number`. The contract says which was posted. `games` and `requests` are the cut's, and so totals since the first checkpoint.
		 */
		CheckpointBuiltEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.checkpoint.built.v1";
			data: components["schemas"]["CheckpointBuiltFact"];
		};
		CheckpointBuiltFact: {
			number: number;
			cut: string;
			previous: string;
			games: number;
			requests: number;
			root: string;
			balances: number;
			withdrawals: number;
		};
		/** @description The Comm whose lines of this turn an Intel holds, and which of them are blanked. */
		Citation: {
			between: [
				string,
				string
			];
			blanked: number[];
		};
		/** @description A line of chat, by what each of its readers knows of it. */
		CitedLine: {
			sender: string;
			recipient: string;
			/** Format: date-time */
			sent_at: string;
		};
		/**
		 * @description Vested coins moved, for one step of a table, a tournament, a case, a transfer or a grant.
		 *
		 *     `memo` is the operator's public reason. `note` is the id of the sender's words, kept elsewhere.
		 */
		CoinsPaidEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.coins.paid.v1";
			data: components["schemas"]["CoinsPaidFact"];
		};
		CoinsPaidFact: {
			step: string;
			transfers: components["schemas"]["Transfer"][];
			memo: string | null;
			note: string | null;
		};
		/** @description The wallet can claim these as tokens, once the next checkpoint is final. */
		CoinsWithdrawnEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.coins.withdrawn.v1";
			data: components["schemas"]["CoinsWithdrawnFact"];
		};
		CoinsWithdrawnFact: {
			transfers: components["schemas"]["Transfer"][];
		};
		/** @description A private chat, with its line counts: of this turn, and of all the turns before. */
		Comm: {
			between: [
				string,
				string
			];
			lines: number;
			earlier_lines: number;
		};
		/** @description What a player, or else a signal, holds against the Gothi `against`. */
		Complaint: {
			against: string;
			accuser: string | null;
			accuser_gothi: string | null;
			lines: components["schemas"]["CitedLine"][];
			signal: components["schemas"]["CaseSignal"] | null;
		};
		/** @description Open a Comm with a stranger, drawn by lot. */
		Contact: {
			/** @constant */
			order: "contact";
		};
		/** @description Stand guard at a Longhouse of his own. */
		Defend: {
			/** @constant */
			order: "defend";
			longhouse: string;
		};
		/** @description If you hold off a supported Assault, the Report prints the plotters' whole Comm. */
		Denounce: {
			/** @constant */
			order: "denounce";
		};
		/** @description The contract's `request`th request, made in a `block` that is final, was this deposit. */
		DepositCreditedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.deposit.credited.v1";
			data: components["schemas"]["DepositCreditedFact"];
		};
		DepositCreditedFact: {
			request: number;
			block: number;
			transfers: components["schemas"]["Transfer"][];
		};
		/** @description Silence the Comm between two others for the next turn. */
		Disrupt: {
			/** @constant */
			order: "disrupt";
			between: [
				string,
				string
			];
		};
		/** @description These cases wait for the game no more. */
		DocketCalledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.docket.called.v1";
			data: components["schemas"]["DocketCalledFact"];
		};
		DocketCalledFact: {
			cases: string[];
		};
		/** @description A jury of `size` will be drawn from this pool by this seed. */
		DrawAnnouncedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.draw.announced.v1";
			data: components["schemas"]["DrawAnnouncedFact"];
		};
		DrawAnnouncedFact: {
			size: number;
			pool_hash: string;
			seed_hash: string;
		};
		/** @description What the announced hashes stand for. It is a secret until the case closes. */
		DrawPreparedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.draw.prepared.v1";
			data: components["schemas"]["DrawPreparedFact"];
		};
		DrawPreparedFact: {
			pool: string[];
			seed: string;
		};
		/** @description How a game ended, and each Gothi's part of the pot. Nobody who gets 0 is listed. */
		Ending: {
			kind: ("peace" | "domination" | "void" | "winter") | (string & {});
			payout: {
				[key: string]: string;
			};
		};
		/** @description Foil an Assault that would win by one, by naming exactly who makes it and where. */
		Enjoin: {
			/** @constant */
			order: "enjoin";
			leader: string;
			/** @default [] */
			supporters?: string[];
			longhouse: string;
		};
		/** @description He is out. Before the start his stake goes back, and after it stays in the pot. */
		EntrantLeftEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.entrant.left.v1";
			data: components["schemas"]["EntrantLeftFact"];
		};
		EntrantLeftFact: {
			player: string;
			/** @enum {string} */
			reason: "choice" | "absent" | "ineligible";
		};
		/** @description The next `count` entrants have their prizes. Their trophies and notices go with this. */
		EntrantsToldEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.entrants.told.v1";
			data: components["schemas"]["EntrantsToldFact"];
		};
		EntrantsToldFact: {
			count: number;
		};
		/** @description The director wants it to start now. */
		EntriesClosedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.entries.closed.v1";
			data: components["schemas"]["EntriesClosedFact"];
		};
		EntriesClosedFact: Record<string, never>;
		/** @description The ledger has an entry's stake in the tournament's escrow. */
		EntryHeldEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.entry.held.v1";
			data: components["schemas"]["EntryHeldFact"];
		};
		EntryHeldFact: {
			entry: string;
		};
		/** @description An entry's stake is back with its player. */
		EntryRefundedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.entry.refunded.v1";
			data: components["schemas"]["EntryRefundedFact"];
		};
		EntryRefundedFact: {
			entry: string;
		};
		/** @description The player lacked the stake. */
		EntryRefusedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.entry.refused.v1";
			data: components["schemas"]["EntryRefusedFact"];
		};
		EntryRefusedFact: {
			entry: string;
		};
		/** @description What every event has, by CloudEvents 1.0. */
		Envelope: {
			/** @constant */
			specversion: "1.0";
			id: string;
			/** @description The service that appended it. */
			source: string;
			/** @description The game, table, player or other matter that it is about. */
			subject: string;
			/** Format: date-time */
			time: string;
			/** @description The event or the request that brought it about. */
			causeid?: string;
			/** @description The request that began the chain. */
			correlationid?: string;
			/** @description A hash of its command's key, if that had one. */
			idempotencykey?: string;
			/** @description A hash of that command's body. */
			bodyhash?: string;
		};
		/** @description A standard game's coins are minted into its escrow, on these terms. */
		EscrowHeldEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.escrow.held.v1";
			data: components["schemas"]["EscrowHeldFact"];
		};
		EscrowHeldFact: {
			transfers: components["schemas"]["Transfer"][];
			burns_bloodless_peace: boolean;
		};
		/** @description A standard game asks the ledger to mint its coins. */
		EscrowRequestedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.escrow.requested.v1";
			data: components["schemas"]["EscrowRequestedFact"];
		};
		EscrowRequestedFact: Record<string, never>;
		/**
		 * @description A game's escrow is emptied: paid out, given back or burned, as its `ending` calls for.
		 *
		 *     That is the kind of the game's ending, or `cancelled`, or `bloodless_peace`.
		 */
		EscrowSettledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.escrow.settled.v1";
			data: components["schemas"]["EscrowSettledFact"];
		};
		EscrowSettledFact: {
			transfers: components["schemas"]["Transfer"][];
			ending: string | null;
		};
		/** @description A line that a jury is shown, by its sequence in the game's shard. */
		Exhibit: {
			seq: number;
			comm: string;
			cited: boolean;
			by_accused: boolean;
		};
		/** @description The contract's `request`th request was to exit, so all that the leaf had is withdrawn. */
		ExitHonoredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.exit.honored.v1";
			data: components["schemas"]["ExitHonoredFact"];
		};
		ExitHonoredFact: {
			request: number;
			block: number;
			transfers: components["schemas"]["Transfer"][];
		};
		/** @description A line of the statistics. */
		Figure: {
			label: string;
			value: string;
		};
		/** @description All that a Skald's master is told, but for a transcript's lines. */
		Finding: {
			turn: number;
			order: string;
			comms: [
				string,
				string
			][];
			target: string | null;
			shares: components["schemas"]["Share"][];
			redacted: boolean;
			line_count: number;
		};
		/** @description A minting game has wholly vested or been forfeited. It is the `number`th to count. */
		GameCountedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.game.counted.v1";
			data: components["schemas"]["GameCountedFact"];
		};
		GameCountedFact: {
			number: number;
		};
		/**
		 * @description The game is over, and its last Report is out.
		 *
		 *     One that was `cancelled` ends void, and an outcome that was not out yet never comes out.
		 */
		GameEndedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.game.ended.v1";
			data: components["schemas"]["GameEndedFact"];
		};
		GameEndedFact: {
			turn: number;
			ending: components["schemas"]["Ending"];
			cancelled: boolean;
		};
		/**
		 * @description The clock is to stand still, at most `until` a time.
		 *
		 *     `reason` is `operator` or `vote`; a reader must expect others.
		 */
		GamePausedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.game.paused.v1";
			data: components["schemas"]["GamePausedFact"];
		};
		GamePausedFact: {
			reason: string;
			until: string | null;
		};
		/** @description A game is over, and who played it is a secret no more. Its key is the game's id. */
		GameRecordedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.game.recorded.v1";
			data: components["schemas"]["GameRecordedFact"];
		};
		GameRecordedFact: {
			/** @enum {string} */
			kind: "standard" | "private" | "staked" | "tournament";
			/** @enum {string} */
			format: "immersion" | "serial" | "blitz" | "custom";
			pot: string;
			/** Format: date-time */
			started_at: string;
			/** Format: date-time */
			ended_at: string;
			turns: number;
			ending: string;
			cancelled: boolean;
			tenures: components["schemas"]["Tenure"][];
		};
		/** @description The pause with this reason is over. The clock runs once nothing else holds it. */
		GameResumedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.game.resumed.v1";
			data: components["schemas"]["GameResumedFact"];
		};
		GameResumedFact: {
			reason: string;
		};
		/** @description The game was searched for signals, which opened these cases. */
		GameReviewedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.game.reviewed.v1";
			data: components["schemas"]["GameReviewedFact"];
		};
		GameReviewedFact: {
			cases: string[];
		};
		/** @description A recorded game's results are entered, all in one append with this event. */
		GameScoredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.game.scored.v1";
			data: components["schemas"]["GameScoredFact"];
		};
		GameScoredFact: Record<string, never>;
		/** @description Seven seats are full, and their saga names and the seed are drawn. */
		GameStartedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.game.started.v1";
			data: components["schemas"]["GameStartedFact"];
		};
		GameStartedFact: {
			/** @enum {string} */
			kind: "standard" | "private" | "staked" | "tournament";
			terms: components["schemas"]["Terms"];
			ruleset: components["schemas"]["Ruleset"];
			pot: string;
			seats: {
				[key: string]: components["schemas"]["Occupant"];
			};
			seed: string;
			seed_hash: string;
		};
		/** @description A Longhouse that was offered, and whether it arrived. */
		Gift: {
			longhouse: string;
			giver: string;
			receiver: string;
			lapsed: boolean;
		};
		/** @description What a Skald has earned the right to be told. It names even a redacted Comm. */
		Grant: {
			order: string;
			comms: [
				string,
				string
			][];
			transcript: boolean;
			redacted: boolean;
			target: string | null;
			shares: components["schemas"]["Share"][];
		};
		/** @description A handler failed on this subject. `error` is only a class name: its text may be secret. */
		HandlerParkedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.handler.parked.v1";
			data: components["schemas"]["HandlerParkedFact"];
		};
		HandlerParkedFact: {
			handler: string;
			error: string;
		};
		/** @description An operator asked every parked handler to read this subject again. */
		HandlerResumedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.handler.resumed.v1";
			data: components["schemas"]["HandlerResumedFact"];
		};
		HandlerResumedFact: Record<string, never>;
		/** @description If you vanquish a Gothi, read this turn's lines of one of his Comms. */
		Harvest: {
			/** @constant */
			order: "harvest";
		};
		/** @description The accused is told, and has time to answer. */
		HearingOpenedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.hearing.opened.v1";
			data: components["schemas"]["HearingOpenedFact"];
		};
		HearingOpenedFact: {
			exhibits: components["schemas"]["Exhibit"][];
			/** Format: date-time */
			answer_by: string;
		};
		/** @description If this Longhouse of yours is assaulted, call home the companies you lent to Assaults. */
		Hedge: {
			/** @constant */
			order: "hedge";
			longhouse: string;
		};
		/** @description A fall that a Report hid, as its insiders and the next Report tell it. */
		HiddenFall: {
			puppet: string;
			puppeteer: string;
			longhouse: string;
			captor: string;
		};
		/** @description The authors of so many more hidden posts have been told. */
		HidingsAnnouncedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.hidings.announced.v1";
			data: components["schemas"]["HidingsAnnouncedFact"];
		};
		HidingsAnnouncedFact: {
			hidings: number;
		};
		/** @description Every Skald's Intel of a turn, by Gothi. There is one a turn, even if it is empty. */
		IntelGatheredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.intel.gathered.v1";
			data: components["schemas"]["IntelGatheredFact"];
		};
		IntelGatheredFact: {
			turn: number;
			findings: {
				[key: string]: components["schemas"]["Finding"];
			};
			citations: {
				[key: string]: components["schemas"]["Citation"];
			};
		};
		/** @description Read this turn's lines of a Comm drawn by lot: redacted, unless you are a Ghost. */
		Intercept: {
			/** @constant */
			order: "intercept";
		};
		/** @description The jurors are summoned. */
		JuryDrawnEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.jury.drawn.v1";
			data: components["schemas"]["JuryDrawnFact"];
		};
		JuryDrawnFact: {
			jurors: string[];
			/** Format: date-time */
			commit_by: string;
		};
		/** @description The player whose id is the key will serve on juries. */
		JuryPoolJoinedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.jury_pool.joined.v1";
			data: components["schemas"]["JuryPoolJoinedFact"];
		};
		JuryPoolJoinedFact: Record<string, never>;
		/** @description He gave up his ticket, or lost it as he was `absent` from a jury. */
		JuryPoolLeftEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.jury_pool.left.v1";
			data: components["schemas"]["JuryPoolLeftFact"];
		};
		JuryPoolLeftFact: {
			absent: boolean;
		};
		/** @description A company's order in full. `gothi` is null for the company of a vacant Longhouse. */
		KinsmenReadout: {
			gothi: string | null;
			order: components["schemas"]["Assault"] | components["schemas"]["Defend"] | components["schemas"]["Support"];
			succeeded: boolean;
		};
		/** @description With a second Skald, have the Report print this turn's lines of a Comm. */
		Leak: {
			/** @constant */
			order: "leak";
			between: [
				string,
				string
			];
		};
		/** @description A checkpoint may be of the ledger as it is here and now. The key names the cut. */
		LedgerCutEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.ledger.cut.v1";
			data: components["schemas"]["LedgerCutFact"];
		};
		LedgerCutFact: {
			games: number;
			requests: number;
		};
		/** @description The next event was decided in view of all earlier stamped ones, and bears no earlier time. */
		LedgerStampedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.ledger.stamped.v1";
			data: components["schemas"]["LedgerStampedFact"];
		};
		LedgerStampedFact: Record<string, never>;
		/** @description Any event of the log. */
		LogEvent: components["schemas"]["AppealLodgedEvent"] | components["schemas"]["BotRegisteredEvent"] | components["schemas"]["CaseBroughtEvent"] | components["schemas"]["CaseCalledEvent"] | components["schemas"]["CaseClosedEvent"] | components["schemas"]["CaseDecidedEvent"] | components["schemas"]["CaseDocketedEvent"] | components["schemas"]["CaseFiledEvent"] | components["schemas"]["CaseJoinedEvent"] | components["schemas"]["CasePaidEvent"] | components["schemas"]["CaseReferredEvent"] | components["schemas"]["CaseRuledEvent"] | components["schemas"]["ChainFrozenEvent"] | components["schemas"]["ChainOpenedEvent"] | components["schemas"]["ChannelOpenedEvent"] | components["schemas"]["ChargeAnsweredEvent"] | components["schemas"]["CheckpointBuiltEvent"] | components["schemas"]["CoinsPaidEvent"] | components["schemas"]["CoinsWithdrawnEvent"] | components["schemas"]["DepositCreditedEvent"] | components["schemas"]["DocketCalledEvent"] | components["schemas"]["DrawAnnouncedEvent"] | components["schemas"]["DrawPreparedEvent"] | components["schemas"]["EntrantLeftEvent"] | components["schemas"]["EntrantsToldEvent"] | components["schemas"]["EntriesClosedEvent"] | components["schemas"]["EntryHeldEvent"] | components["schemas"]["EntryRefundedEvent"] | components["schemas"]["EntryRefusedEvent"] | components["schemas"]["EscrowHeldEvent"] | components["schemas"]["EscrowRequestedEvent"] | components["schemas"]["EscrowSettledEvent"] | components["schemas"]["ExitHonoredEvent"] | components["schemas"]["GameCountedEvent"] | components["schemas"]["GameEndedEvent"] | components["schemas"]["GamePausedEvent"] | components["schemas"]["GameRecordedEvent"] | components["schemas"]["GameResumedEvent"] | components["schemas"]["GameReviewedEvent"] | components["schemas"]["GameScoredEvent"] | components["schemas"]["GameStartedEvent"] | components["schemas"]["HandlerParkedEvent"] | components["schemas"]["HandlerResumedEvent"] | components["schemas"]["HearingOpenedEvent"] | components["schemas"]["HidingsAnnouncedEvent"] | components["schemas"]["IntelGatheredEvent"] | components["schemas"]["JuryDrawnEvent"] | components["schemas"]["JuryPoolJoinedEvent"] | components["schemas"]["JuryPoolLeftEvent"] | components["schemas"]["LedgerCutEvent"] | components["schemas"]["LedgerStampedEvent"] | components["schemas"]["MessageSentEvent"] | components["schemas"]["MessageStoppedEvent"] | components["schemas"]["ModeratorAppointedEvent"] | components["schemas"]["ModeratorDismissedEvent"] | components["schemas"]["NoticeRaisedEvent"] | components["schemas"]["OrdersSubmittedEvent"] | components["schemas"]["PaymentRefusedEvent"] | components["schemas"]["PenaltyImposedEvent"] | components["schemas"]["PenaltyLiftedEvent"] | components["schemas"]["PhaseExtendedEvent"] | components["schemas"]["PhaseStartedEvent"] | components["schemas"]["PlayerDeletedEvent"] | components["schemas"]["PlayerErasedEvent"] | components["schemas"]["PlayerRegisteredEvent"] | components["schemas"]["PlayerVerifiedEvent"] | components["schemas"]["PostClearedEvent"] | components["schemas"]["PostDeletedEvent"] | components["schemas"]["PostEditedEvent"] | components["schemas"]["PostHiddenEvent"] | components["schemas"]["PostReportedEvent"] | components["schemas"]["PostRestoredEvent"] | components["schemas"]["PostWrittenEvent"] | components["schemas"]["QueueAnsweredEvent"] | components["schemas"]["QueueCalledEvent"] | components["schemas"]["QueueJoinedEvent"] | components["schemas"]["QueueLeftEvent"] | components["schemas"]["QueueMatchedEvent"] | components["schemas"]["ReadinessDeclaredEvent"] | components["schemas"]["RepliesAnnouncedEvent"] | components["schemas"]["ReportWrittenEvent"] | components["schemas"]["ResultEnteredEvent"] | components["schemas"]["RoundDrawnEvent"] | components["schemas"]["SeasonClosedEvent"] | components["schemas"]["SeasonOpenedEvent"] | components["schemas"]["SeatLeftEvent"] | components["schemas"]["SeatOfferedEvent"] | components["schemas"]["SeatReassignedEvent"] | components["schemas"]["SeatTakenEvent"] | components["schemas"]["SenderMutedEvent"] | components["schemas"]["SenderUnmutedEvent"] | components["schemas"]["SessionEndedEvent"] | components["schemas"]["SpendingSignedEvent"] | components["schemas"]["StakeHeldEvent"] | components["schemas"]["StakeOfferedEvent"] | components["schemas"]["StakeRefusedEvent"] | components["schemas"]["StakeReturnedEvent"] | components["schemas"]["TableAnnulledEvent"] | components["schemas"]["TableAnsweredEvent"] | components["schemas"]["TableCalledEvent"] | components["schemas"]["TableCancelledEvent"] | components["schemas"]["TableClearedEvent"] | components["schemas"]["TableClosedEvent"] | components["schemas"]["TableConfirmedEvent"] | components["schemas"]["TableFundedEvent"] | components["schemas"]["TableOpenedEvent"] | components["schemas"]["TableReseatedEvent"] | components["schemas"]["TableScoredEvent"] | components["schemas"]["TableTalliedEvent"] | components["schemas"]["ThreadModeratedEvent"] | components["schemas"]["ThreadOpenedEvent"] | components["schemas"]["TokensRecalledEvent"] | components["schemas"]["TournamentAnnouncedEvent"] | components["schemas"]["TournamentCancelledEvent"] | components["schemas"]["TournamentDecidedEvent"] | components["schemas"]["TournamentEnteredEvent"] | components["schemas"]["TournamentStartedEvent"] | components["schemas"]["TrophyAwardedEvent"] | components["schemas"]["TurnClosedEvent"] | components["schemas"]["TurnReconciledEvent"] | components["schemas"]["VerdictAcceptedEvent"] | components["schemas"]["VerdictReachedEvent"] | components["schemas"]["VerificationWithdrawnEvent"] | components["schemas"]["VoteCastEvent"] | components["schemas"]["VoteCommittedEvent"] | components["schemas"]["VoteRevealedEvent"] | components["schemas"]["VoteWithdrawnEvent"] | components["schemas"]["VotingClosedEvent"] | components["schemas"]["WalletDebitedEvent"] | components["schemas"]["WalletLinkedEvent"] | components["schemas"]["WalletUnlinkedEvent"] | components["schemas"]["WinningsForfeitedEvent"] | components["schemas"]["WinningsHeldEvent"] | components["schemas"]["WinningsReleasedEvent"] | components["schemas"]["WordsErasedEvent"] | components["schemas"]["UnknownEvent"];
		/** @description A Longhouse and, with it, its company. It is vacant if it has no owner. */
		Longhouse: {
			owner: string | null;
			compromised: boolean;
		};
		/** @description What a company was ordered to do (O2 included), by whom, and whether it succeeded. */
		March: {
			gothi: string | null;
			order: components["schemas"]["Assault"] | components["schemas"]["Defend"] | components["schemas"]["Support"];
			succeeded: boolean;
		};
		/** @description Keep your orders out of the Report, and your Comms out of this turn's Intel. */
		Mask: {
			/** @constant */
			order: "mask";
		};
		/**
		 * @description A line in a Comm. `author` wrote it; it bears the name of `sender`, who may be his puppet.
		 *
		 *     `text` is null only in an exported log that withholds it.
		 */
		MessageSentEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.message.sent.v1";
			data: components["schemas"]["MessageSentFact"];
		};
		MessageSentFact: {
			turn: number;
			author: string;
			sender: string;
			recipient: string;
			text: string | null;
			readers: string[];
		};
		/**
		 * @description Comms refused a line that offered a way to talk outside the game. Its text is kept nowhere.
		 *
		 *     `gothi` wrote it, under whatever name. `repeats` counts this player's earlier ones in this game.
		 */
		MessageStoppedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.message.stopped.v1";
			data: components["schemas"]["MessageStoppedFact"];
		};
		MessageStoppedFact: {
			turn: number;
			gothi: string;
			/** @enum {string} */
			kind: "email" | "phone" | "link" | "handle";
			player: string;
			repeats: number;
		};
		/** @description He may use the moderators' desk. */
		ModeratorAppointedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.moderator.appointed.v1";
			data: components["schemas"]["ModeratorAppointedFact"];
		};
		ModeratorAppointedFact: {
			moderator: string | null;
		};
		/** @description He is a moderator no more. */
		ModeratorDismissedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.moderator.dismissed.v1";
			data: components["schemas"]["ModeratorDismissedFact"];
		};
		ModeratorDismissedFact: {
			moderator: string | null;
		};
		/**
		 * @description What the next Report must know of this one's words, so that a rebuild need not rewrite them.
		 *
		 *     `dealt` counts the wordings taken from each rule of the grammar. `wish` is the columnist's.
		 */
		Notebook: {
			dealt: {
				[key: string]: number;
			};
			wish: string | null;
		};
		/**
		 * @description A service has something to tell the player whose id is the key, and who may act `by` a time.
		 *
		 *     `about` is the id of the queue, game, tournament, case or thread.
		 */
		NoticeRaisedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.notice.raised.v1";
			data: components["schemas"]["NoticeRaisedFact"];
		};
		NoticeRaisedFact: {
			kind: ("roll_call" | "roll_call_missed" | "table_cancelled" | "tournament_ended" | "tournament_cancelled" | "jury_duty" | "jury_reveal" | "case_brought" | "case_referred" | "case_appealed" | "case_decided" | "forum_reply" | "forum_hidden") | (string & {});
			about: string;
			by: string | null;
		};
		/** @description Who plays a seat: a player's id, or the id that the bots service acts under. */
		Occupant: {
			player: string;
			bot: boolean;
		};
		/** @description A legal sheet came in time. `ready` is a phase that its sender also said he is done with. */
		OrdersSubmittedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.orders.submitted.v1";
			data: components["schemas"]["OrdersSubmittedFact"];
		};
		OrdersSubmittedFact: {
			turn: number;
			gothi: string;
			sheet: components["schemas"]["Sheet"];
			ready: ("open_comms" | "order_entry" | "reconciliation" | "solitary_analysis") | null;
		};
		/** @description What came of a turn, with nothing hidden. `position` is the start of the next turn. */
		Outcome: {
			revision: number;
			turn: number;
			sheets: {
				[key: string]: components["schemas"]["Sheet"];
			};
			battles: {
				[key: string]: components["schemas"]["Battle"];
			};
			vanquished: string[];
			kinsmen: {
				[key: string]: components["schemas"]["March"];
			};
			skalds: {
				[key: string]: boolean;
			};
			gifts: components["schemas"]["Gift"][];
			disrupted: [
				string,
				string
			][];
			published: components["schemas"]["Publication"][];
			grants: {
				[key: string]: components["schemas"]["Grant"];
			};
			ending: components["schemas"]["Ending"] | null;
			position: components["schemas"]["Position"];
		};
		/** @description All that one Gothi leads against one Longhouse. A berserker's has no companies. */
		Party: {
			leader: string;
			supporters: string[];
			companies: string[];
			strength: number;
		};
		/** @description Nothing is paid for this step, ever, since the account `short` lacked the coins. */
		PaymentRefusedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.payment.refused.v1";
			data: components["schemas"]["PaymentRefusedFact"];
		};
		PaymentRefusedFact: {
			step: string;
			short: string;
		};
		/** @description A verdict or a moderator punished him. A suspension lasts `until` a time. */
		PenaltyImposedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.penalty.imposed.v1";
			data: components["schemas"]["PenaltyImposedFact"];
		};
		PenaltyImposedFact: {
			penalty: string;
			/** @enum {string} */
			kind: "warning" | "forfeit" | "suspension" | "ban";
			until: string | null;
			case: string | null;
			moderator: string | null;
		};
		/** @description A penalty holds no more. Forfeited coins do not come back by this. */
		PenaltyLiftedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.penalty.lifted.v1";
			data: components["schemas"]["PenaltyLiftedFact"];
		};
		PenaltyLiftedFact: {
			penalty: string;
			moderator: string | null;
		};
		/** @description The clock gave back time in which nobody could play. */
		PhaseExtendedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.phase.extended.v1";
			data: components["schemas"]["PhaseExtendedFact"];
		};
		PhaseExtendedFact: {
			turn: number;
			/** @enum {string} */
			phase: "open_comms" | "order_entry" | "reconciliation" | "solitary_analysis";
			/** Format: date-time */
			ends_at: string;
			/** @enum {string} */
			reason: "outage" | "pause";
		};
		/** @description A phase began. `solitary_analysis` also lets out the turn's Report, Intel and board. */
		PhaseStartedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.phase.started.v1";
			data: components["schemas"]["PhaseStartedFact"];
		};
		PhaseStartedFact: {
			turn: number;
			/** @enum {string} */
			phase: "open_comms" | "order_entry" | "reconciliation" | "solitary_analysis";
			/** Format: date-time */
			ends_at: string;
		};
		/** @description The length of each phase in seconds. 0 is none. */
		Phases: {
			open_comms: number;
			order_entry: number;
			reconciliation: number;
			solitary_analysis: number;
		};
		/** @description He deleted his account. Every service erases what it keeps of him outside the log. */
		PlayerDeletedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.player.deleted.v1";
			data: components["schemas"]["PlayerDeletedFact"];
		};
		PlayerDeletedFact: Record<string, never>;
		/** @description A deleted player's account, name and texts are gone from the buckets. */
		PlayerErasedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.player.erased.v1";
			data: components["schemas"]["PlayerErasedFact"];
		};
		PlayerErasedFact: Record<string, never>;
		/** @description An account was made. Its name and password are not in the log. */
		PlayerRegisteredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.player.registered.v1";
			data: components["schemas"]["PlayerRegisteredFact"];
		};
		PlayerRegisteredFact: Record<string, never>;
		/** @description The identity issuer, or else a moderator, vouched that he is a person. */
		PlayerVerifiedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.player.verified.v1";
			data: components["schemas"]["PlayerVerifiedFact"];
		};
		PlayerVerifiedFact: {
			moderator: string | null;
		};
		/** @description A Skald's Veteran Points. */
		Points: {
			diplomat: number;
			spy: number;
			battlelord: number;
		};
		/** @description Everything that a turn is reconciled from, except the sheets. It holds every secret. */
		Position: {
			gothi: string[];
			seed: string;
			turn: number;
			pot: string;
			ruleset: components["schemas"]["Ruleset"];
			longhouses: {
				[key: string]: components["schemas"]["Longhouse"];
			};
			points: {
				[key: string]: components["schemas"]["Points"];
			};
			comms: components["schemas"]["Comm"][];
			known: {
				[key: string]: [
					string,
					string
				][];
			};
			pledges: {
				[key: string]: {
					[key: string]: "contact" | "allies" | "defense_pact";
				};
			};
			disrupted: [
				string,
				string
			][];
			taps: {
				[key: string]: [
					string,
					string
				];
			};
			puppets: {
				[key: string]: string;
			};
			ruses: {
				[key: string]: components["schemas"]["Ruse"];
			};
			silent_turns: number;
		};
		/** @description A moderator dismissed a post's reports. */
		PostClearedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.post.cleared.v1";
			data: components["schemas"]["PostClearedFact"];
		};
		PostClearedFact: {
			number: number;
			moderator: string;
		};
		/** @description Its author took a post back. */
		PostDeletedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.post.deleted.v1";
			data: components["schemas"]["PostDeletedFact"];
		};
		PostDeletedFact: {
			number: number;
		};
		/** @description Its author changed a post and, with the first, perhaps the title. */
		PostEditedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.post.edited.v1";
			data: components["schemas"]["PostEditedFact"];
		};
		PostEditedFact: {
			number: number;
			text: string;
			title: string | null;
		};
		/** @description Only its author and the moderators can read it now. That answers its reports. */
		PostHiddenEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.post.hidden.v1";
			data: components["schemas"]["PostHiddenFact"];
		};
		PostHiddenFact: {
			number: number;
			moderator: string;
		};
		/** @description A player asks the moderators to look at a post, as it is now. */
		PostReportedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.post.reported.v1";
			data: components["schemas"]["PostReportedFact"];
		};
		PostReportedFact: {
			number: number;
			reporter: string;
			reason: string;
		};
		/** @description It is hidden no more. */
		PostRestoredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.post.restored.v1";
			data: components["schemas"]["PostRestoredFact"];
		};
		PostRestoredFact: {
			number: number;
			moderator: string;
		};
		/** @description A reply. */
		PostWrittenEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.post.written.v1";
			data: components["schemas"]["PostWrittenFact"];
		};
		PostWrittenFact: {
			number: number;
			author: string;
			text: string;
		};
		/** @description A row of the readout. `succeeded` is null for an idle Skald and for a masked Gothi. */
		PrintedOrder: {
			gothi: string | null;
			unit: string;
			order: string;
			succeeded: boolean | null;
		};
		/** @description The words of a Report. `readout` has a line for each row of `orders`. */
		Prose: {
			headline: string;
			articles: components["schemas"]["Article"][];
			op_ed: components["schemas"]["Article"];
			readout: string[];
			orders: components["schemas"]["PrintedOrder"][];
			figures: components["schemas"]["Figure"][];
		};
		/** @description A battle as the Report shows it. `holder` is who held the Longhouse before. */
		PublicBattle: {
			holder: string | null;
			attack: number;
			defense: number;
			result: ("held" | "compromised" | "captured" | "vacated") | (string & {});
			captor: string | null;
			parties: components["schemas"]["PublicParty"][];
			defenders: (string | null)[];
		};
		/** @description A party as the Report shows it. A masked Gothi or company is null, and comes last. */
		PublicParty: {
			leader: string | null;
			supporters: (string | null)[];
			companies: (string | null)[];
			strength: number;
		};
		/** @description A Comm that the Report prints, from `first_turn` to the turn of the Report. */
		Publication: {
			between: [
				string,
				string
			];
			order: ("leak" | "denounce") | (string & {});
			first_turn: number;
		};
		/** @description If you help to vanquish this Gothi, hide his fall and speak as him for a turn. */
		Puppeth: {
			/** @constant */
			order: "puppeth";
			gothi: string;
		};
		/** @description A player answered the queue's roll call. */
		QueueAnsweredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.queue.answered.v1";
			data: components["schemas"]["QueueAnsweredFact"];
		};
		QueueAnsweredFact: {
			player: string;
		};
		/**
		 * @description Seven are asked whether they are there, or asked anew after an outage.
		 *
		 *     Those who are `present` have said so lately, and need not say it again.
		 */
		QueueCalledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.queue.called.v1";
			data: components["schemas"]["QueueCalledFact"];
		};
		QueueCalledFact: {
			queue: string;
			players: string[];
			present: string[];
			/** Format: date-time */
			ends_at: string;
		};
		/** @description A player waits for a standard game on these terms. Others may join his batch by `draw_at`. */
		QueueJoinedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.queue.joined.v1";
			data: components["schemas"]["QueueJoinedFact"];
		};
		QueueJoinedFact: {
			player: string;
			terms: components["schemas"]["Terms"];
			draw_at: string | null;
		};
		/** @description A player waits no more in these queues. A roll call that one of them had for him is off. */
		QueueLeftEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.queue.left.v1";
			data: components["schemas"]["QueueLeftFact"];
		};
		QueueLeftFact: {
			player: string;
			queues: string[];
			/** @enum {string} */
			reason: "choice" | "no_show" | "ineligible";
		};
		/** @description Seven players answered the roll call, and left the queue for a table. */
		QueueMatchedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.queue.matched.v1";
			data: components["schemas"]["QueueMatchedFact"];
		};
		QueueMatchedFact: {
			game: string;
			players: string[];
		};
		/** @description A Gothi needs no more of this phase. */
		ReadinessDeclaredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.readiness.declared.v1";
			data: components["schemas"]["ReadinessDeclaredFact"];
		};
		ReadinessDeclaredFact: {
			turn: number;
			gothi: string;
			/** @enum {string} */
			phase: "open_comms" | "order_entry" | "reconciliation" | "solitary_analysis";
		};
		/** @description Learn how a Gothi's talk is shared among his Comms. */
		Recon: {
			/** @constant */
			order: "recon";
			gothi: string;
		};
		/** @description Those who write in the thread were told of the posts up to this one. */
		RepliesAnnouncedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.replies.announced.v1";
			data: components["schemas"]["RepliesAnnouncedFact"];
		};
		RepliesAnnouncedFact: {
			through: number;
		};
		/** @description The Saga Times of a turn: its facts and its words. It cites the Comms that it prints. */
		ReportWrittenEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.report.written.v1";
			data: components["schemas"]["ReportWrittenFact"];
		};
		ReportWrittenFact: {
			account: components["schemas"]["Account"];
			prose: components["schemas"]["Prose"];
			notebook: components["schemas"]["Notebook"];
		};
		/**
		 * @description What a game came to for the player whose id is the key.
		 *
		 *     `tenure` is his last, with the counts of any before it. A leaver has no `place`, and nobody has one in a void game. `skill` is null unless the game was rated for him. `minted` is the part of his payout that was new coins.
		 */
		ResultEnteredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.result.entered.v1";
			data: components["schemas"]["ResultEnteredFact"];
		};
		ResultEnteredFact: {
			game: string;
			season: string;
			/** @enum {string} */
			kind: "standard" | "private" | "staked" | "tournament";
			/** @enum {string} */
			format: "immersion" | "serial" | "blitz" | "custom";
			/** Format: date-time */
			ended_at: string;
			turns: number;
			ending: string;
			cancelled: boolean;
			tenure: components["schemas"]["Tenure"];
			place: number | null;
			tied: boolean;
			minted: string;
			for_reliability: boolean;
			skill: components["schemas"]["SkillChange"] | null;
		};
		/** @description The players of each game, whose tables open with this event, and those who sit it out. */
		RoundDrawnEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.round.drawn.v1";
			data: components["schemas"]["RoundDrawnFact"];
		};
		RoundDrawnFact: {
			tables: {
				[key: string]: string[];
			};
			byes: string[];
			final: boolean;
		};
		/** @description The numbers that a game records when it starts. */
		Ruleset: {
			elite_points: number;
			silent_limit: number;
			turn_limit: number;
			absence_limit: number;
		};
		/** @description A fall that the last Report hid, and who was told the truth. */
		Ruse: {
			longhouse: string;
			was_compromised: boolean;
			captor: string;
			insiders: string[];
		};
		/** @description A season and its dispute window are over, and its trophies go out with this event. */
		SeasonClosedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.season.closed.v1";
			data: components["schemas"]["SeasonClosedFact"];
		};
		SeasonClosedFact: {
			season: string;
		};
		/** @description A season has its first game. Games that end together may each say so. */
		SeasonOpenedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.season.opened.v1";
			data: components["schemas"]["SeasonOpenedFact"];
		};
		SeasonOpenedFact: {
			season: string;
			/** Format: date-time */
			starts_at: string;
			/** Format: date-time */
			ends_at: string;
		};
		/** @description A player is no longer at a table that has not started. Any roll call there is off. */
		SeatLeftEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.seat.left.v1";
			data: components["schemas"]["SeatLeftFact"];
		};
		SeatLeftFact: {
			player: string;
			/** @enum {string} */
			reason: "choice" | "no_show" | "ineligible";
		};
		/**
		 * @description A seat is open to substitutes, until its holder sends a sheet or it is taken or vanquished.
		 *
		 *     `vacancy` is all that they know it by.
		 */
		SeatOfferedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.seat.offered.v1";
			data: components["schemas"]["SeatOfferedFact"];
		};
		SeatOfferedFact: {
			turn: number;
			gothi: string;
			vacancy: string;
		};
		/** @description A substitute plays a Gothi from now on, in place of `leaver`. */
		SeatReassignedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.seat.reassigned.v1";
			data: components["schemas"]["SeatReassignedFact"];
		};
		SeatReassignedFact: {
			turn: number;
			gothi: string;
			occupant: components["schemas"]["Occupant"];
			leaver: string;
		};
		/** @description A player sat down at a table. */
		SeatTakenEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.seat.taken.v1";
			data: components["schemas"]["SeatTakenFact"];
		};
		SeatTakenFact: {
			player: string;
		};
		/** @description From now on `gothi` is not given the lines to him that bear the name of `sender`. */
		SenderMutedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.sender.muted.v1";
			data: components["schemas"]["SenderMutedFact"];
		};
		SenderMutedFact: {
			turn: number;
			gothi: string;
			sender: string;
		};
		/** @description `gothi` is given the lines of `sender` again, but not those that he missed. */
		SenderUnmutedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.sender.unmuted.v1";
			data: components["schemas"]["SenderUnmutedFact"];
		};
		SenderUnmutedFact: {
			turn: number;
			gothi: string;
			sender: string;
		};
		/** @description A token was revoked. Nothing in the log says whose it was. */
		SessionEndedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.session.ended.v1";
			data: components["schemas"]["SessionEndedFact"];
		};
		SessionEndedFact: {
			token_hash: string;
		};
		/** @description A Comm's whole percent of its owner's lines. `gothi` is its other end, if known. */
		Share: {
			gothi: string | null;
			share: number;
		};
		/** @description One Gothi's orders for one turn. `kinsmen` is keyed by company, `gifts` by Longhouse. */
		Sheet: {
			kinsmen: {
				[key: string]: components["schemas"]["Assault"] | components["schemas"]["Defend"] | components["schemas"]["Support"];
			};
			skald: (components["schemas"]["Contact"] | components["schemas"]["Survey"] | components["schemas"]["Denounce"] | components["schemas"]["Leak"] | components["schemas"]["SueForPeace"] | components["schemas"]["Enjoin"] | components["schemas"]["Bind"] | components["schemas"]["Mask"] | components["schemas"]["Disrupt"] | components["schemas"]["Recon"] | components["schemas"]["Intercept"] | components["schemas"]["Harvest"] | components["schemas"]["Tap"] | components["schemas"]["Hedge"] | components["schemas"]["Stretch"] | components["schemas"]["Berserker"] | components["schemas"]["Puppeth"]) | null;
			gifts: {
				[key: string]: string;
			};
			pledges: {
				[key: string]: "contact" | "allies" | "defense_pact";
			};
		};
		/** @description A Skald's order by name, without its suborders. */
		SkaldReadout: {
			order: string;
			succeeded: boolean;
		};
		/** @description What a game adds to a player's mu, and multiplies his sigma by. */
		SkillChange: {
			mu: number;
			sigma_factor: number;
		};
		/** @description The wallet agrees to spend this much in its whole life, by EIP-712. The highest stands. */
		SpendingSignedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.spending.signed.v1";
			data: components["schemas"]["SpendingSignedFact"];
		};
		SpendingSignedFact: {
			total: number;
			signature: string;
		};
		/** @description A stake is in escrow. Its player is seated, unless the table was cancelled meanwhile. */
		StakeHeldEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.stake.held.v1";
			data: components["schemas"]["StakeHeldFact"];
		};
		StakeHeldFact: {
			stake: string;
		};
		/** @description A seat is kept for a player until the ledger has answered. A table's opening offers one. */
		StakeOfferedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.stake.offered.v1";
			data: components["schemas"]["StakeOfferedFact"];
		};
		StakeOfferedFact: {
			player: string;
		};
		/** @description Its player lacked the coins, and the seat is free again. */
		StakeRefusedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.stake.refused.v1";
			data: components["schemas"]["StakeRefusedFact"];
		};
		StakeRefusedFact: {
			stake: string;
		};
		/** @description A stake is back with a player who has no seat at the table any more. */
		StakeReturnedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.stake.returned.v1";
			data: components["schemas"]["StakeReturnedFact"];
		};
		StakeReturnedFact: {
			stake: string;
		};
		/** @description How often each printed order was given. */
		Statistics: {
			kinsmen: {
				[key: string]: number;
			};
			skalds: {
				[key: string]: number;
			};
		};
		/** @description If an Assault can win without your support, send that support to a second Longhouse. */
		Stretch: {
			/** @constant */
			order: "stretch";
			/** @enum {string} */
			action: "assault" | "support";
			longhouse: string;
		};
		/** @description End the game, if all the living name the same split and every company Defends. */
		SueForPeace: {
			/** @constant */
			order: "sue_for_peace";
			allocation: {
				[key: string]: string;
			};
		};
		/** @description Join another company, if it does that very thing at that very Longhouse. */
		Support: {
			/** @constant */
			order: "support";
			company: string;
			/** @enum {string} */
			action: "assault" | "defend";
			longhouse: string;
		};
		/** @description Learn the ends of two Comms that you do not know. */
		Survey: {
			/** @constant */
			order: "survey";
		};
		/** @description The operator cancelled the table's game after it had started. */
		TableAnnulledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.annulled.v1";
			data: components["schemas"]["TableAnnulledFact"];
		};
		TableAnnulledFact: Record<string, never>;
		/** @description A player answered a table's roll call. */
		TableAnsweredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.answered.v1";
			data: components["schemas"]["TableAnsweredFact"];
		};
		TableAnsweredFact: {
			player: string;
		};
		/** @description A full staked table's roll call began, or began anew after an outage. */
		TableCalledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.called.v1";
			data: components["schemas"]["TableCalledFact"];
		};
		TableCalledFact: {
			present: string[];
			/** Format: date-time */
			ends_at: string;
		};
		/** @description A table will have no game. It is by `choice` if its creator gave it up. */
		TableCancelledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.cancelled.v1";
			data: components["schemas"]["TableCancelledFact"];
		};
		TableCancelledFact: {
			/** @enum {string} */
			reason: "choice" | "expired" | "abandoned" | "operator";
		};
		/** @description Those who sat at a cancelled table have been told, and have their stakes back. */
		TableClearedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.cleared.v1";
			data: components["schemas"]["TableClearedFact"];
		};
		TableClearedFact: Record<string, never>;
		/** @description The table's game is over, and any coins are paid. */
		TableClosedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.closed.v1";
			data: components["schemas"]["TableClosedFact"];
		};
		TableClosedFact: Record<string, never>;
		/** @description All seven answered, and the staked game will be played. */
		TableConfirmedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.confirmed.v1";
			data: components["schemas"]["TableConfirmedFact"];
		};
		TableConfirmedFact: Record<string, never>;
		/** @description The ledger holds the table's escrow, so its game may start. */
		TableFundedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.funded.v1";
			data: components["schemas"]["TableFundedFact"];
		};
		TableFundedFact: Record<string, never>;
		/**
		 * @description A table waits for its game, whose id it has. The queue's has no creator and no invite.
		 *
		 *     The creator of a staked table is not among its `players` until his stake is held.
		 */
		TableOpenedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.opened.v1";
			data: components["schemas"]["TableOpenedFact"];
		};
		TableOpenedFact: {
			/** @enum {string} */
			kind: "standard" | "private" | "staked" | "tournament";
			terms: components["schemas"]["Terms"];
			ruleset: components["schemas"]["Ruleset"];
			creator: string | null;
			players: string[];
			bots: number;
			invite: string | null;
			open: boolean;
			stake: string | null;
			min_reliability: number;
			expires_at: string | null;
			tournament: string | null;
		};
		/** @description The people who hold a running game's seats after so many `changes`. */
		TableReseatedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.reseated.v1";
			data: components["schemas"]["TableReseatedFact"];
		};
		TableReseatedFact: {
			changes: number;
			players: string[];
		};
		/** @description A game of the round is over. The `absent` lost their seats, or never sent a sheet. */
		TableScoredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.scored.v1";
			data: components["schemas"]["TableScoredFact"];
		};
		TableScoredFact: {
			game: string;
			ending: string;
			points: {
				[key: string]: string;
			};
			absent: string[];
		};
		/** @description Under a game's id, in one append with its `TableScored`, which is so stored only once. */
		TableTalliedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.table.tallied.v1";
			data: components["schemas"]["TableTalliedFact"];
		};
		TableTalliedFact: Record<string, never>;
		/** @description Read a Comm live through the next turn, if you guess its ends' relationship. */
		Tap: {
			/** @constant */
			order: "tap";
			between: [
				string,
				string
			];
			/** @enum {string} */
			relationship: "contact" | "allies" | "defense_pact";
		};
		/**
		 * @description One player's time in one seat. Of the `turns` that he lived, he sent a sheet in `sheets`.
		 *
		 *     If he `left`, a substitute had the seat after him, and has its `payout` and `longhouses`. `bot` is for the server's own bots, which have no account.
		 */
		Tenure: {
			gothi: string;
			player: string;
			bot: boolean;
			left: boolean;
			substitute: boolean;
			turns: number;
			sheets: number;
			payout: string;
			longhouses: number;
			captures: number;
			vanquished_in: number | null;
		};
		/** @description `hour` is when a Serial game's Open Comms starts, `break_hour` when a night break does. */
		Terms: {
			/** @enum {string} */
			format: "immersion" | "serial" | "blitz" | "custom";
			phases: components["schemas"]["Phases"];
			early_advance: boolean;
			public_chat: boolean;
			substitutes: boolean;
			hour: number | null;
			break_hour: number | null;
		};
		/** @description A moderator moved, locked or pinned a thread, or undid that. This is how it stands. */
		ThreadModeratedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.thread.moderated.v1";
			data: components["schemas"]["ThreadModeratedFact"];
		};
		ThreadModeratedFact: {
			board: string;
			locked: boolean;
			pinned: boolean;
			moderator: string;
		};
		/** @description A thread began, with its first post. */
		ThreadOpenedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.thread.opened.v1";
			data: components["schemas"]["ThreadOpenedFact"];
		};
		ThreadOpenedFact: {
			board: string;
			author: string;
			title: string;
			text: string;
		};
		/** @description His password is changing. Every gateway asks again about his tokens and his bots'. */
		TokensRecalledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.tokens.recalled.v1";
			data: components["schemas"]["TokensRecalledFact"];
		};
		TokensRecalledFact: Record<string, never>;
		/** @description It takes entries until `closes_at`: from anyone, or from those who have its `invite`. */
		TournamentAnnouncedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.tournament.announced.v1";
			data: components["schemas"]["TournamentAnnouncedFact"];
		};
		TournamentAnnouncedFact: {
			director: string;
			charter: components["schemas"]["Charter"];
			ruleset: components["schemas"]["Ruleset"];
			invite: string | null;
			/** Format: date-time */
			closes_at: string;
		};
		/** @description It will have no winner, and every stake goes back. */
		TournamentCancelledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.tournament.cancelled.v1";
			data: components["schemas"]["TournamentCancelledFact"];
		};
		TournamentCancelledFact: {
			/** @enum {string} */
			reason: "choice" | "too_few" | "expired" | "no_result" | "moderator";
			moderator: string | null;
		};
		/** @description The last round is over. `awards` has those who won a prize or a trophy. */
		TournamentDecidedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.tournament.decided.v1";
			data: components["schemas"]["TournamentDecidedFact"];
		};
		TournamentDecidedFact: {
			awards: {
				[key: string]: components["schemas"]["Award"];
			};
		};
		/** @description A player is in, or will be once his stake is held. This event's id names his entry. */
		TournamentEnteredEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.tournament.entered.v1";
			data: components["schemas"]["TournamentEnteredFact"];
		};
		TournamentEnteredFact: {
			player: string;
		};
		/** @description The field is fixed. `rounds` leaves out any final, and every draw comes from `seed`. */
		TournamentStartedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.tournament.started.v1";
			data: components["schemas"]["TournamentStartedFact"];
		};
		TournamentStartedFact: {
			seed: string;
			rounds: number;
			trophies: boolean;
		};
		/** @description Coins out of one account and into another. Its id comes from its cause. */
		Transfer: {
			id: string;
			/** @enum {string} */
			purpose: "mint" | "winnings" | "developers" | "burn" | "stake" | "refund" | "prize" | "transfer" | "grant" | "bond" | "jury_fee" | "forfeit" | "deposit" | "withdrawal" | "link";
			source: string;
			destination: string;
			millionths: number;
			vests_at: string | null;
		};
		/**
		 * @description The player whose id is the key took a `place` in the tournament or season that it is `about`.
		 *
		 *     A second one of a kind about the same thing changes nothing.
		 */
		TrophyAwardedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.trophy.awarded.v1";
			data: components["schemas"]["TrophyAwardedFact"];
		};
		TrophyAwardedFact: {
			kind: ("tournament" | "season") | (string & {});
			about: string;
			place: number;
		};
		/** @description The time of `reconciliation` is up, and the turn is to be reconciled. */
		TurnClosedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.turn.closed.v1";
			data: components["schemas"]["TurnClosedFact"];
		};
		TurnClosedFact: {
			turn: number;
		};
		/** @description The whole truth about a turn. */
		TurnReconciledEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.turn.reconciled.v1";
			data: components["schemas"]["TurnReconciledFact"];
		};
		TurnReconciledFact: {
			outcome: components["schemas"]["Outcome"];
		};
		/** @description An event of a type that is newer than this document. */
		UnknownEvent: components["schemas"]["Envelope"] & {
			type: "(newer)";
			data: {
				[key: string]: unknown;
			};
		};
		/** @description A party who could appeal will not. */
		VerdictAcceptedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.verdict.accepted.v1";
			data: components["schemas"]["VerdictAcceptedFact"];
		};
		VerdictAcceptedFact: {
			party: string;
		};
		/** @description A round is over. Nothing comes of it yet, but the jurors' fees. */
		VerdictReachedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.verdict.reached.v1";
			data: components["schemas"]["VerdictReachedFact"];
		};
		VerdictReachedFact: {
			/** @enum {string} */
			verdict: "guilty" | "not_guilty" | "no_majority" | "unheard";
			penalty: ("warning" | "forfeit" | "suspension" | "ban") | null;
			appeal_by: string | null;
		};
		/** @description He counts as verified no more. */
		VerificationWithdrawnEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.verification.withdrawn.v1";
			data: components["schemas"]["VerificationWithdrawnFact"];
		};
		VerificationWithdrawnFact: {
			moderator: string | null;
		};
		/** @description A Gothi is for a pause of at most `seconds`, or for going on. */
		VoteCastEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.vote.cast.v1";
			data: components["schemas"]["VoteCastFact"];
		};
		VoteCastFact: {
			turn: number;
			gothi: string;
			/** @enum {string} */
			motion: "pause" | "resume";
			seconds: number | null;
		};
		/** @description A juror sealed his vote, in place of any that he sealed before. */
		VoteCommittedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.vote.committed.v1";
			data: components["schemas"]["VoteCommittedFact"];
		};
		VoteCommittedFact: {
			juror: string;
			commitment: string;
		};
		/** @description A juror showed the vote and the salt of his commitment. */
		VoteRevealedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.vote.revealed.v1";
			data: components["schemas"]["VoteRevealedFact"];
		};
		VoteRevealedFact: {
			juror: string;
			/** @enum {string} */
			vote: "not_guilty" | "warning" | "forfeit" | "suspension" | "ban";
			salt: string;
		};
		/** @description A Gothi took his vote back. */
		VoteWithdrawnEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.vote.withdrawn.v1";
			data: components["schemas"]["VoteWithdrawnFact"];
		};
		VoteWithdrawnFact: {
			turn: number;
			gothi: string;
		};
		/** @description No more votes are sealed, and those that are can be revealed. */
		VotingClosedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.voting.closed.v1";
			data: components["schemas"]["VotingClosedFact"];
		};
		VotingClosedFact: {
			/** Format: date-time */
			reveal_by: string;
		};
		/** @description The payment just before took from the leaf. `spent` is its lifetime total, up to `signed`. */
		WalletDebitedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.wallet.debited.v1";
			data: components["schemas"]["WalletDebitedFact"];
		};
		WalletDebitedFact: {
			millionths: number;
			spent: number;
			signed: number;
			signature: string;
		};
		/** @description A player's vested coins are this wallet's leaf from now on. What it held is his. */
		WalletLinkedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.wallet.linked.v1";
			data: components["schemas"]["WalletLinkedFact"];
		};
		WalletLinkedFact: {
			player: string;
			transfers: components["schemas"]["Transfer"][];
		};
		/** @description The player has let go of the wallet, and his vested coins have stayed with it. */
		WalletUnlinkedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.wallet.unlinked.v1";
			data: components["schemas"]["WalletUnlinkedFact"];
		};
		WalletUnlinkedFact: {
			player: string;
			transfers: components["schemas"]["Transfer"][];
		};
		/** @description Unvested coins went to the developers' fund. Each id is that of the winnings + `/forfeit`. */
		WinningsForfeitedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.winnings.forfeited.v1";
			data: components["schemas"]["WinningsForfeitedFact"];
		};
		WinningsForfeitedFact: {
			case: string;
			transfers: components["schemas"]["Transfer"][];
		};
		/** @description A case holds what a player won here and has not vested by now, and all that he wins later. */
		WinningsHeldEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.winnings.held.v1";
			data: components["schemas"]["WinningsHeldFact"];
		};
		WinningsHeldFact: {
			case: string;
			player: string;
		};
		/**
		 * @description A case's hold is over. With `forfeit`, what it held or would have held never vests.
		 *
		 *     If the case never held anything, the key is the case's own, and it cannot hold from now on.
		 */
		WinningsReleasedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.winnings.released.v1";
			data: components["schemas"]["WinningsReleasedFact"];
		};
		WinningsReleasedFact: {
			case: string;
			forfeit: boolean;
		};
		/** @description This many more of the texts that the thread no longer needs are gone, the oldest first. */
		WordsErasedEvent: components["schemas"]["Envelope"] & {
			/** @constant */
			type: "gothi.words.erased.v1";
			data: components["schemas"]["WordsErasedFact"];
		};
		WordsErasedFact: {
			texts: number;
		};
	};
	responses: never;
	parameters: never;
	requestBodies: never;
	headers: never;
	pathItems: never;
}
export type Account = components['schemas']['Account'];
export type AppealLodgedEvent = components['schemas']['AppealLodgedEvent'];
export type AppealLodgedFact = components['schemas']['AppealLodgedFact'];
export type Article = components['schemas']['Article'];
export type Assault = components['schemas']['Assault'];
export type Award = components['schemas']['Award'];
export type Battle = components['schemas']['Battle'];
export type Berserker = components['schemas']['Berserker'];
export type Bind = components['schemas']['Bind'];
export type BotRegisteredEvent = components['schemas']['BotRegisteredEvent'];
export type BotRegisteredFact = components['schemas']['BotRegisteredFact'];
export type CaseBroughtEvent = components['schemas']['CaseBroughtEvent'];
export type CaseBroughtFact = components['schemas']['CaseBroughtFact'];
export type CaseCalledEvent = components['schemas']['CaseCalledEvent'];
export type CaseCalledFact = components['schemas']['CaseCalledFact'];
export type CaseClosedEvent = components['schemas']['CaseClosedEvent'];
export type CaseClosedFact = components['schemas']['CaseClosedFact'];
export type CaseDecidedEvent = components['schemas']['CaseDecidedEvent'];
export type CaseDecidedFact = components['schemas']['CaseDecidedFact'];
export type CaseDocketedEvent = components['schemas']['CaseDocketedEvent'];
export type CaseDocketedFact = components['schemas']['CaseDocketedFact'];
export type CaseFiledEvent = components['schemas']['CaseFiledEvent'];
export type CaseFiledFact = components['schemas']['CaseFiledFact'];
export type CaseJoinedEvent = components['schemas']['CaseJoinedEvent'];
export type CaseJoinedFact = components['schemas']['CaseJoinedFact'];
export type CasePaidEvent = components['schemas']['CasePaidEvent'];
export type CasePaidFact = components['schemas']['CasePaidFact'];
export type CaseReferredEvent = components['schemas']['CaseReferredEvent'];
export type CaseReferredFact = components['schemas']['CaseReferredFact'];
export type CaseRuledEvent = components['schemas']['CaseRuledEvent'];
export type CaseRuledFact = components['schemas']['CaseRuledFact'];
export type CaseSignal = components['schemas']['CaseSignal'];
export type ChainFrozenEvent = components['schemas']['ChainFrozenEvent'];
export type ChainFrozenFact = components['schemas']['ChainFrozenFact'];
export type ChainOpenedEvent = components['schemas']['ChainOpenedEvent'];
export type ChainOpenedFact = components['schemas']['ChainOpenedFact'];
export type ChannelOpenedEvent = components['schemas']['ChannelOpenedEvent'];
export type ChannelOpenedFact = components['schemas']['ChannelOpenedFact'];
export type ChargeAnsweredEvent = components['schemas']['ChargeAnsweredEvent'];
export type ChargeAnsweredFact = components['schemas']['ChargeAnsweredFact'];
export type Charter = components['schemas']['Charter'];
export type CheckpointBuiltEvent = components['schemas']['CheckpointBuiltEvent'];
export type CheckpointBuiltFact = components['schemas']['CheckpointBuiltFact'];
export type Citation = components['schemas']['Citation'];
export type CitedLine = components['schemas']['CitedLine'];
export type CoinsPaidEvent = components['schemas']['CoinsPaidEvent'];
export type CoinsPaidFact = components['schemas']['CoinsPaidFact'];
export type CoinsWithdrawnEvent = components['schemas']['CoinsWithdrawnEvent'];
export type CoinsWithdrawnFact = components['schemas']['CoinsWithdrawnFact'];
export type Comm = components['schemas']['Comm'];
export type Complaint = components['schemas']['Complaint'];
export type Contact = components['schemas']['Contact'];
export type Defend = components['schemas']['Defend'];
export type Denounce = components['schemas']['Denounce'];
export type DepositCreditedEvent = components['schemas']['DepositCreditedEvent'];
export type DepositCreditedFact = components['schemas']['DepositCreditedFact'];
export type Disrupt = components['schemas']['Disrupt'];
export type DocketCalledEvent = components['schemas']['DocketCalledEvent'];
export type DocketCalledFact = components['schemas']['DocketCalledFact'];
export type DrawAnnouncedEvent = components['schemas']['DrawAnnouncedEvent'];
export type DrawAnnouncedFact = components['schemas']['DrawAnnouncedFact'];
export type DrawPreparedEvent = components['schemas']['DrawPreparedEvent'];
export type DrawPreparedFact = components['schemas']['DrawPreparedFact'];
export type Ending = components['schemas']['Ending'];
export type Enjoin = components['schemas']['Enjoin'];
export type EntrantLeftEvent = components['schemas']['EntrantLeftEvent'];
export type EntrantLeftFact = components['schemas']['EntrantLeftFact'];
export type EntrantsToldEvent = components['schemas']['EntrantsToldEvent'];
export type EntrantsToldFact = components['schemas']['EntrantsToldFact'];
export type EntriesClosedEvent = components['schemas']['EntriesClosedEvent'];
export type EntriesClosedFact = components['schemas']['EntriesClosedFact'];
export type EntryHeldEvent = components['schemas']['EntryHeldEvent'];
export type EntryHeldFact = components['schemas']['EntryHeldFact'];
export type EntryRefundedEvent = components['schemas']['EntryRefundedEvent'];
export type EntryRefundedFact = components['schemas']['EntryRefundedFact'];
export type EntryRefusedEvent = components['schemas']['EntryRefusedEvent'];
export type EntryRefusedFact = components['schemas']['EntryRefusedFact'];
export type Envelope = components['schemas']['Envelope'];
export type EscrowHeldEvent = components['schemas']['EscrowHeldEvent'];
export type EscrowHeldFact = components['schemas']['EscrowHeldFact'];
export type EscrowRequestedEvent = components['schemas']['EscrowRequestedEvent'];
export type EscrowRequestedFact = components['schemas']['EscrowRequestedFact'];
export type EscrowSettledEvent = components['schemas']['EscrowSettledEvent'];
export type EscrowSettledFact = components['schemas']['EscrowSettledFact'];
export type Exhibit = components['schemas']['Exhibit'];
export type ExitHonoredEvent = components['schemas']['ExitHonoredEvent'];
export type ExitHonoredFact = components['schemas']['ExitHonoredFact'];
export type Figure = components['schemas']['Figure'];
export type Finding = components['schemas']['Finding'];
export type GameCountedEvent = components['schemas']['GameCountedEvent'];
export type GameCountedFact = components['schemas']['GameCountedFact'];
export type GameEndedEvent = components['schemas']['GameEndedEvent'];
export type GameEndedFact = components['schemas']['GameEndedFact'];
export type GamePausedEvent = components['schemas']['GamePausedEvent'];
export type GamePausedFact = components['schemas']['GamePausedFact'];
export type GameRecordedEvent = components['schemas']['GameRecordedEvent'];
export type GameRecordedFact = components['schemas']['GameRecordedFact'];
export type GameResumedEvent = components['schemas']['GameResumedEvent'];
export type GameResumedFact = components['schemas']['GameResumedFact'];
export type GameReviewedEvent = components['schemas']['GameReviewedEvent'];
export type GameReviewedFact = components['schemas']['GameReviewedFact'];
export type GameScoredEvent = components['schemas']['GameScoredEvent'];
export type GameScoredFact = components['schemas']['GameScoredFact'];
export type GameStartedEvent = components['schemas']['GameStartedEvent'];
export type GameStartedFact = components['schemas']['GameStartedFact'];
export type Gift = components['schemas']['Gift'];
export type Grant = components['schemas']['Grant'];
export type HandlerParkedEvent = components['schemas']['HandlerParkedEvent'];
export type HandlerParkedFact = components['schemas']['HandlerParkedFact'];
export type HandlerResumedEvent = components['schemas']['HandlerResumedEvent'];
export type HandlerResumedFact = components['schemas']['HandlerResumedFact'];
export type Harvest = components['schemas']['Harvest'];
export type HearingOpenedEvent = components['schemas']['HearingOpenedEvent'];
export type HearingOpenedFact = components['schemas']['HearingOpenedFact'];
export type Hedge = components['schemas']['Hedge'];
export type HiddenFall = components['schemas']['HiddenFall'];
export type HidingsAnnouncedEvent = components['schemas']['HidingsAnnouncedEvent'];
export type HidingsAnnouncedFact = components['schemas']['HidingsAnnouncedFact'];
export type IntelGatheredEvent = components['schemas']['IntelGatheredEvent'];
export type IntelGatheredFact = components['schemas']['IntelGatheredFact'];
export type Intercept = components['schemas']['Intercept'];
export type JuryDrawnEvent = components['schemas']['JuryDrawnEvent'];
export type JuryDrawnFact = components['schemas']['JuryDrawnFact'];
export type JuryPoolJoinedEvent = components['schemas']['JuryPoolJoinedEvent'];
export type JuryPoolJoinedFact = components['schemas']['JuryPoolJoinedFact'];
export type JuryPoolLeftEvent = components['schemas']['JuryPoolLeftEvent'];
export type JuryPoolLeftFact = components['schemas']['JuryPoolLeftFact'];
export type KinsmenReadout = components['schemas']['KinsmenReadout'];
export type Leak = components['schemas']['Leak'];
export type LedgerCutEvent = components['schemas']['LedgerCutEvent'];
export type LedgerCutFact = components['schemas']['LedgerCutFact'];
export type LedgerStampedEvent = components['schemas']['LedgerStampedEvent'];
export type LedgerStampedFact = components['schemas']['LedgerStampedFact'];
export type LogEvent = components['schemas']['LogEvent'];
export type Longhouse = components['schemas']['Longhouse'];
export type March = components['schemas']['March'];
export type Mask = components['schemas']['Mask'];
export type MessageSentEvent = components['schemas']['MessageSentEvent'];
export type MessageSentFact = components['schemas']['MessageSentFact'];
export type MessageStoppedEvent = components['schemas']['MessageStoppedEvent'];
export type MessageStoppedFact = components['schemas']['MessageStoppedFact'];
export type ModeratorAppointedEvent = components['schemas']['ModeratorAppointedEvent'];
export type ModeratorAppointedFact = components['schemas']['ModeratorAppointedFact'];
export type ModeratorDismissedEvent = components['schemas']['ModeratorDismissedEvent'];
export type ModeratorDismissedFact = components['schemas']['ModeratorDismissedFact'];
export type Notebook = components['schemas']['Notebook'];
export type NoticeRaisedEvent = components['schemas']['NoticeRaisedEvent'];
export type NoticeRaisedFact = components['schemas']['NoticeRaisedFact'];
export type Occupant = components['schemas']['Occupant'];
export type OrdersSubmittedEvent = components['schemas']['OrdersSubmittedEvent'];
export type OrdersSubmittedFact = components['schemas']['OrdersSubmittedFact'];
export type Outcome = components['schemas']['Outcome'];
export type Party = components['schemas']['Party'];
export type PaymentRefusedEvent = components['schemas']['PaymentRefusedEvent'];
export type PaymentRefusedFact = components['schemas']['PaymentRefusedFact'];
export type PenaltyImposedEvent = components['schemas']['PenaltyImposedEvent'];
export type PenaltyImposedFact = components['schemas']['PenaltyImposedFact'];
export type PenaltyLiftedEvent = components['schemas']['PenaltyLiftedEvent'];
export type PenaltyLiftedFact = components['schemas']['PenaltyLiftedFact'];
export type PhaseExtendedEvent = components['schemas']['PhaseExtendedEvent'];
export type PhaseExtendedFact = components['schemas']['PhaseExtendedFact'];
export type PhaseStartedEvent = components['schemas']['PhaseStartedEvent'];
export type PhaseStartedFact = components['schemas']['PhaseStartedFact'];
export type Phases = components['schemas']['Phases'];
export type PlayerDeletedEvent = components['schemas']['PlayerDeletedEvent'];
export type PlayerDeletedFact = components['schemas']['PlayerDeletedFact'];
export type PlayerErasedEvent = components['schemas']['PlayerErasedEvent'];
export type PlayerErasedFact = components['schemas']['PlayerErasedFact'];
export type PlayerRegisteredEvent = components['schemas']['PlayerRegisteredEvent'];
export type PlayerRegisteredFact = components['schemas']['PlayerRegisteredFact'];
export type PlayerVerifiedEvent = components['schemas']['PlayerVerifiedEvent'];
export type PlayerVerifiedFact = components['schemas']['PlayerVerifiedFact'];
export type Points = components['schemas']['Points'];
export type Position = components['schemas']['Position'];
export type PostClearedEvent = components['schemas']['PostClearedEvent'];
export type PostClearedFact = components['schemas']['PostClearedFact'];
export type PostDeletedEvent = components['schemas']['PostDeletedEvent'];
export type PostDeletedFact = components['schemas']['PostDeletedFact'];
export type PostEditedEvent = components['schemas']['PostEditedEvent'];
export type PostEditedFact = components['schemas']['PostEditedFact'];
export type PostHiddenEvent = components['schemas']['PostHiddenEvent'];
export type PostHiddenFact = components['schemas']['PostHiddenFact'];
export type PostReportedEvent = components['schemas']['PostReportedEvent'];
export type PostReportedFact = components['schemas']['PostReportedFact'];
export type PostRestoredEvent = components['schemas']['PostRestoredEvent'];
export type PostRestoredFact = components['schemas']['PostRestoredFact'];
export type PostWrittenEvent = components['schemas']['PostWrittenEvent'];
export type PostWrittenFact = components['schemas']['PostWrittenFact'];
export type PrintedOrder = components['schemas']['PrintedOrder'];
export type Prose = components['schemas']['Prose'];
export type PublicBattle = components['schemas']['PublicBattle'];
export type PublicParty = components['schemas']['PublicParty'];
export type Publication = components['schemas']['Publication'];
export type Puppeth = components['schemas']['Puppeth'];
export type QueueAnsweredEvent = components['schemas']['QueueAnsweredEvent'];
export type QueueAnsweredFact = components['schemas']['QueueAnsweredFact'];
export type QueueCalledEvent = components['schemas']['QueueCalledEvent'];
export type QueueCalledFact = components['schemas']['QueueCalledFact'];
export type QueueJoinedEvent = components['schemas']['QueueJoinedEvent'];
export type QueueJoinedFact = components['schemas']['QueueJoinedFact'];
export type QueueLeftEvent = components['schemas']['QueueLeftEvent'];
export type QueueLeftFact = components['schemas']['QueueLeftFact'];
export type QueueMatchedEvent = components['schemas']['QueueMatchedEvent'];
export type QueueMatchedFact = components['schemas']['QueueMatchedFact'];
export type ReadinessDeclaredEvent = components['schemas']['ReadinessDeclaredEvent'];
export type ReadinessDeclaredFact = components['schemas']['ReadinessDeclaredFact'];
export type Recon = components['schemas']['Recon'];
export type RepliesAnnouncedEvent = components['schemas']['RepliesAnnouncedEvent'];
export type RepliesAnnouncedFact = components['schemas']['RepliesAnnouncedFact'];
export type ReportWrittenEvent = components['schemas']['ReportWrittenEvent'];
export type ReportWrittenFact = components['schemas']['ReportWrittenFact'];
export type ResultEnteredEvent = components['schemas']['ResultEnteredEvent'];
export type ResultEnteredFact = components['schemas']['ResultEnteredFact'];
export type RoundDrawnEvent = components['schemas']['RoundDrawnEvent'];
export type RoundDrawnFact = components['schemas']['RoundDrawnFact'];
export type Ruleset = components['schemas']['Ruleset'];
export type Ruse = components['schemas']['Ruse'];
export type SeasonClosedEvent = components['schemas']['SeasonClosedEvent'];
export type SeasonClosedFact = components['schemas']['SeasonClosedFact'];
export type SeasonOpenedEvent = components['schemas']['SeasonOpenedEvent'];
export type SeasonOpenedFact = components['schemas']['SeasonOpenedFact'];
export type SeatLeftEvent = components['schemas']['SeatLeftEvent'];
export type SeatLeftFact = components['schemas']['SeatLeftFact'];
export type SeatOfferedEvent = components['schemas']['SeatOfferedEvent'];
export type SeatOfferedFact = components['schemas']['SeatOfferedFact'];
export type SeatReassignedEvent = components['schemas']['SeatReassignedEvent'];
export type SeatReassignedFact = components['schemas']['SeatReassignedFact'];
export type SeatTakenEvent = components['schemas']['SeatTakenEvent'];
export type SeatTakenFact = components['schemas']['SeatTakenFact'];
export type SenderMutedEvent = components['schemas']['SenderMutedEvent'];
export type SenderMutedFact = components['schemas']['SenderMutedFact'];
export type SenderUnmutedEvent = components['schemas']['SenderUnmutedEvent'];
export type SenderUnmutedFact = components['schemas']['SenderUnmutedFact'];
export type SessionEndedEvent = components['schemas']['SessionEndedEvent'];
export type SessionEndedFact = components['schemas']['SessionEndedFact'];
export type Share = components['schemas']['Share'];
export type Sheet = components['schemas']['Sheet'];
export type SkaldReadout = components['schemas']['SkaldReadout'];
export type SkillChange = components['schemas']['SkillChange'];
export type SpendingSignedEvent = components['schemas']['SpendingSignedEvent'];
export type SpendingSignedFact = components['schemas']['SpendingSignedFact'];
export type StakeHeldEvent = components['schemas']['StakeHeldEvent'];
export type StakeHeldFact = components['schemas']['StakeHeldFact'];
export type StakeOfferedEvent = components['schemas']['StakeOfferedEvent'];
export type StakeOfferedFact = components['schemas']['StakeOfferedFact'];
export type StakeRefusedEvent = components['schemas']['StakeRefusedEvent'];
export type StakeRefusedFact = components['schemas']['StakeRefusedFact'];
export type StakeReturnedEvent = components['schemas']['StakeReturnedEvent'];
export type StakeReturnedFact = components['schemas']['StakeReturnedFact'];
export type Statistics = components['schemas']['Statistics'];
export type Stretch = components['schemas']['Stretch'];
export type SueForPeace = components['schemas']['SueForPeace'];
export type Support = components['schemas']['Support'];
export type Survey = components['schemas']['Survey'];
export type TableAnnulledEvent = components['schemas']['TableAnnulledEvent'];
export type TableAnnulledFact = components['schemas']['TableAnnulledFact'];
export type TableAnsweredEvent = components['schemas']['TableAnsweredEvent'];
export type TableAnsweredFact = components['schemas']['TableAnsweredFact'];
export type TableCalledEvent = components['schemas']['TableCalledEvent'];
export type TableCalledFact = components['schemas']['TableCalledFact'];
export type TableCancelledEvent = components['schemas']['TableCancelledEvent'];
export type TableCancelledFact = components['schemas']['TableCancelledFact'];
export type TableClearedEvent = components['schemas']['TableClearedEvent'];
export type TableClearedFact = components['schemas']['TableClearedFact'];
export type TableClosedEvent = components['schemas']['TableClosedEvent'];
export type TableClosedFact = components['schemas']['TableClosedFact'];
export type TableConfirmedEvent = components['schemas']['TableConfirmedEvent'];
export type TableConfirmedFact = components['schemas']['TableConfirmedFact'];
export type TableFundedEvent = components['schemas']['TableFundedEvent'];
export type TableFundedFact = components['schemas']['TableFundedFact'];
export type TableOpenedEvent = components['schemas']['TableOpenedEvent'];
export type TableOpenedFact = components['schemas']['TableOpenedFact'];
export type TableReseatedEvent = components['schemas']['TableReseatedEvent'];
export type TableReseatedFact = components['schemas']['TableReseatedFact'];
export type TableScoredEvent = components['schemas']['TableScoredEvent'];
export type TableScoredFact = components['schemas']['TableScoredFact'];
export type TableTalliedEvent = components['schemas']['TableTalliedEvent'];
export type TableTalliedFact = components['schemas']['TableTalliedFact'];
export type Tap = components['schemas']['Tap'];
export type Tenure = components['schemas']['Tenure'];
export type Terms = components['schemas']['Terms'];
export type ThreadModeratedEvent = components['schemas']['ThreadModeratedEvent'];
export type ThreadModeratedFact = components['schemas']['ThreadModeratedFact'];
export type ThreadOpenedEvent = components['schemas']['ThreadOpenedEvent'];
export type ThreadOpenedFact = components['schemas']['ThreadOpenedFact'];
export type TokensRecalledEvent = components['schemas']['TokensRecalledEvent'];
export type TokensRecalledFact = components['schemas']['TokensRecalledFact'];
export type TournamentAnnouncedEvent = components['schemas']['TournamentAnnouncedEvent'];
export type TournamentAnnouncedFact = components['schemas']['TournamentAnnouncedFact'];
export type TournamentCancelledEvent = components['schemas']['TournamentCancelledEvent'];
export type TournamentCancelledFact = components['schemas']['TournamentCancelledFact'];
export type TournamentDecidedEvent = components['schemas']['TournamentDecidedEvent'];
export type TournamentDecidedFact = components['schemas']['TournamentDecidedFact'];
export type TournamentEnteredEvent = components['schemas']['TournamentEnteredEvent'];
export type TournamentEnteredFact = components['schemas']['TournamentEnteredFact'];
export type TournamentStartedEvent = components['schemas']['TournamentStartedEvent'];
export type TournamentStartedFact = components['schemas']['TournamentStartedFact'];
export type Transfer = components['schemas']['Transfer'];
export type TrophyAwardedEvent = components['schemas']['TrophyAwardedEvent'];
export type TrophyAwardedFact = components['schemas']['TrophyAwardedFact'];
export type TurnClosedEvent = components['schemas']['TurnClosedEvent'];
export type TurnClosedFact = components['schemas']['TurnClosedFact'];
export type TurnReconciledEvent = components['schemas']['TurnReconciledEvent'];
export type TurnReconciledFact = components['schemas']['TurnReconciledFact'];
export type UnknownEvent = components['schemas']['UnknownEvent'];
export type VerdictAcceptedEvent = components['schemas']['VerdictAcceptedEvent'];
export type VerdictAcceptedFact = components['schemas']['VerdictAcceptedFact'];
export type VerdictReachedEvent = components['schemas']['VerdictReachedEvent'];
export type VerdictReachedFact = components['schemas']['VerdictReachedFact'];
export type VerificationWithdrawnEvent = components['schemas']['VerificationWithdrawnEvent'];
export type VerificationWithdrawnFact = components['schemas']['VerificationWithdrawnFact'];
export type VoteCastEvent = components['schemas']['VoteCastEvent'];
export type VoteCastFact = components['schemas']['VoteCastFact'];
export type VoteCommittedEvent = components['schemas']['VoteCommittedEvent'];
export type VoteCommittedFact = components['schemas']['VoteCommittedFact'];
export type VoteRevealedEvent = components['schemas']['VoteRevealedEvent'];
export type VoteRevealedFact = components['schemas']['VoteRevealedFact'];
export type VoteWithdrawnEvent = components['schemas']['VoteWithdrawnEvent'];
export type VoteWithdrawnFact = components['schemas']['VoteWithdrawnFact'];
export type VotingClosedEvent = components['schemas']['VotingClosedEvent'];
export type VotingClosedFact = components['schemas']['VotingClosedFact'];
export type WalletDebitedEvent = components['schemas']['WalletDebitedEvent'];
export type WalletDebitedFact = components['schemas']['WalletDebitedFact'];
export type WalletLinkedEvent = components['schemas']['WalletLinkedEvent'];
export type WalletLinkedFact = components['schemas']['WalletLinkedFact'];
export type WalletUnlinkedEvent = components['schemas']['WalletUnlinkedEvent'];
export type WalletUnlinkedFact = components['schemas']['WalletUnlinkedFact'];
export type WinningsForfeitedEvent = components['schemas']['WinningsForfeitedEvent'];
export type WinningsForfeitedFact = components['schemas']['WinningsForfeitedFact'];
export type WinningsHeldEvent = components['schemas']['WinningsHeldEvent'];
export type WinningsHeldFact = components['schemas']['WinningsHeldFact'];
export type WinningsReleasedEvent = components['schemas']['WinningsReleasedEvent'];
export type WinningsReleasedFact = components['schemas']['WinningsReleasedFact'];
export type WordsErasedEvent = components['schemas']['WordsErasedEvent'];
export type WordsErasedFact = components['schemas']['WordsErasedFact'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;

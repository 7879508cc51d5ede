// Generated from Gothi's openapi.json by `make documents`. MIT licence.

export interface paths {
	"/api/v1/games/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get game
		 * @description The game as you see it: from your seat, or as a spectator.
		 */
		get: operations["get_game"];
		put?: never;
		post?: never;
		/**
		 * Cancel game
		 * @description Give up a table of your making that has not started. Any stakes come back.
		 */
		delete: operations["cancel_game"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/options": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get options
		 * @description Every order and suborder that your seat may give.
		 */
		get: operations["get_options"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/turns/{n}/orders": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Put orders
		 * @description Send your sheet for a turn. It replaces any that you sent before, whole.
		 */
		put: operations["put_orders"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/turns/{n}/ready": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Put ready
		 * @description Say that you need no more of a phase: the present one, or a later one of this turn.
		 */
		put: operations["put_ready"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/messages": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List messages
		 * @description What you may read of a Comm: your own, one that you tapped, or your puppet's.
		 */
		get: operations["list_messages"];
		put?: never;
		/**
		 * Send message
		 * @description Write a line in one of your Comms. Chat stays in the game's log, under saga names.
		 */
		post: operations["send_message"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/mutes/{gothi}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Mute
		 * @description Get no more lines that bear this Gothi's name. He is not told.
		 */
		put: operations["mute"];
		post?: never;
		/**
		 * Unmute
		 * @description Get his lines again. Those that you missed stay hidden until the game ends.
		 */
		delete: operations["unmute"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/intel": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List Intel
		 * @description All that your Skald has brought home, oldest first.
		 */
		get: operations["list_intel"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/events": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get events
		 * @description Your feed from a cursor, or from its start: a page, or with `Accept` a stream of events.
		 */
		get: operations["get_events"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get me
		 * @description Your coins, your unfinished games and your last 100 finished ones, newest first.
		 */
		get: operations["get_me"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List live games
		 * @description The games that anyone may watch, newest first.
		 */
		get: operations["list_live_games"];
		put?: never;
		/**
		 * Create game
		 * @description Open a table and sit down at it. A staked one has a roll call before its game starts.
		 */
		post: operations["create_game"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/seats": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Take seat
		 * @description Sit down at an open table, or at one to which you have the invite.
		 */
		post: operations["take_seat"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/seats/me": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		post?: never;
		/**
		 * Leave table
		 * @description Give up your seat at a table that has not started. A stake comes back.
		 */
		delete: operations["leave_table"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Find players
		 * @description The player who has this name, whatever its case and accents, or this id. Or nobody.
		 */
		get: operations["find_players"];
		put?: never;
		/**
		 * Register
		 * @description Make an account, and sign in to it.
		 */
		post: operations["register"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/guests": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Admit guest
		 * @description Make an account with no name and no password. Its token is the only way into it.
		 */
		post: operations["admit_guest"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/credentials": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Keep account
		 * @description As a guest, take a name and a password. Your games and your token stay yours.
		 */
		put: operations["keep_account"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/sessions": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Sign in
		 * @description Get another token.
		 */
		post: operations["sign_in"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/sessions/current": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get visitor
		 * @description Whether you are signed in. A page cannot read its own cookie, so it asks.
		 */
		get: operations["get_visitor"];
		put?: never;
		post?: never;
		/**
		 * Sign out
		 * @description Revoke the token of this request.
		 */
		delete: operations["sign_out"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/reports/{n}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get report
		 * @description The Saga Times of a turn, as JSON or, by `Accept`, as a page, Markdown or text.
		 */
		get: operations["get_report"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/reports/{n}/transcript": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List printed lines
		 * @description A Comm that a Report prints, for one too long to fit in the Report.
		 */
		get: operations["list_printed_lines"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/log": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get log
		 * @description A finished game's whole log as JSON Lines, for `gothi verify`.
		 */
		get: operations["get_log"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/export": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Export games
		 * @description The games that ended from `since` to just before `until`, as JSON Lines, oldest first.
		 *
		 *     Each is its log as you would get it alone, and a seal with its ledger entries. A private game is there only for those who sat in it.
		 */
		get: operations["export_games"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/rules/skald-orders": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List Skald orders
		 * @description Every Skald order, with its tree, the rank that it needs, and a line on what it does.
		 */
		get: operations["list_skald_orders"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/rules/outcome": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Resolve position
		 * @description Play a turn from any position, and store nothing. The answer's `position` is the next one.
		 */
		post: operations["resolve_position"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/rules/options": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Get position options
		 * @description What each Gothi may order in any position. Its `orders` are checked, and not played.
		 */
		post: operations["get_position_options"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/password": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Change password
		 * @description Take a new password. Your other sessions and your recovery code end; API tokens go on.
		 */
		put: operations["change_password"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/recovery-code": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Make recovery code
		 * @description Get a code to write down, in place of any earlier one.
		 */
		post: operations["make_recovery_code"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/recovery/mail": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Ask for recovery mail
		 * @description Have a link mailed to an account's address. The answer is the same if there is none.
		 */
		post: operations["ask_for_recovery_mail"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/recovery": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Recover
		 * @description Take a new password, and sign in. All your sessions and API tokens end.
		 */
		post: operations["recover"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/tokens": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List API tokens
		 * @description Your API tokens and your bots', newest first.
		 */
		get: operations["list_api_tokens"];
		put?: never;
		/**
		 * Make API token
		 * @description Get a token with which a program can play, but cannot take the account over.
		 */
		post: operations["make_api_token"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/tokens/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		post?: never;
		/**
		 * Revoke API token
		 * @description End an API token, and its open feeds.
		 */
		delete: operations["revoke_api_token"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/bots": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List bots
		 * @description Your bot accounts, newest first.
		 */
		get: operations["list_bots"];
		put?: never;
		/**
		 * Make bot
		 * @description Make an account that is labelled a bot for ever, and get its first API token.
		 */
		post: operations["make_bot"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/bots/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		post?: never;
		/**
		 * Delete bot
		 * @description Erase a bot of yours, for good. Its coins are lost with it.
		 */
		delete: operations["delete_bot"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/account": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get account
		 * @description Who can verify you, whether you have a recovery code, and whose bot you are.
		 */
		get: operations["get_account"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/verification": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Finish verification
		 * @description Bring back the issuer's answer, in the session that began the verification.
		 */
		put: operations["finish_verification"];
		/**
		 * Begin verification
		 * @description Get the address at which the identity issuer asks who you are.
		 */
		post: operations["begin_verification"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/export": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Export account
		 * @description All that the server keeps of you, as one file. It is whole, or else refused.
		 */
		get: operations["export_account"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/deletion": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Delete account
		 * @description Erase your account and your bots', for good. Your coins are lost with it.
		 */
		post: operations["delete_account"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/chain": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get chain
		 * @description The contract, its terms, and how far its checkpoints have come.
		 */
		get: operations["get_chain"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/chain/proofs/{address}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get proofs
		 * @description A wallet's leaves and their proofs. Saved, they get it its coins with no server.
		 */
		get: operations["get_proofs"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/wallet/link-message": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Compose link message
		 * @description Get the Sign-In with Ethereum message that links a wallet. It replaces any earlier one.
		 */
		post: operations["compose_link_message"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/wallet/link": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Link wallet
		 * @description Link the wallet that signed. From now on your vested coins are its leaf.
		 */
		put: operations["link_wallet"];
		post?: never;
		/**
		 * Unlink wallet
		 * @description Let go of your wallet. Your vested coins stay with it.
		 */
		delete: operations["unlink_wallet"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/wallet/spending": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Sign spending
		 * @description Hand in your wallet's signature, which a stake, a transfer or a bond needs first.
		 */
		put: operations["sign_spending"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/wallet/withdrawals": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Withdraw coins
		 * @description Send vested coins to your wallet. It can claim them once the next checkpoint is final.
		 */
		post: operations["withdraw_coins"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/wallet": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get wallet
		 * @description Your coins: those that you can spend, those that have yet to vest, and those at stake.
		 */
		get: operations["get_wallet"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/wallet/entries": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List wallet entries
		 * @description Every coin that came or went, and why, newest first.
		 */
		get: operations["list_wallet_entries"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/wallet/stakes": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List wallet stakes
		 * @description Your stakes, entries and bonds that are still in escrow.
		 */
		get: operations["list_wallet_stakes"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/wallet/recipient": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Find recipient
		 * @description Who would get a transfer to this name. It is refused as the transfer would be.
		 */
		get: operations["find_recipient"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/wallet/transfers": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Send coins
		 * @description Send vested coins to another player. It cannot be undone.
		 */
		post: operations["send_coins"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/supply": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get supply
		 * @description All the coins that there are, and where.
		 */
		get: operations["get_supply"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/supply/fund": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List fund entries
		 * @description What the developers' fund took in and paid out, newest first.
		 */
		get: operations["list_fund_entries"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/coins": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get game coins
		 * @description Whether this game's coins can be, or were, burned.
		 */
		get: operations["get_game_coins"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/penalties": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List own penalties
		 * @description Your penalties and their reasons, newest first.
		 */
		get: operations["list_own_penalties"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/players": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get player file
		 * @description A player's standing.
		 */
		get: operations["get_player_file"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/players/{id}/penalties": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List penalties
		 * @description A player's penalties, newest first.
		 */
		get: operations["list_penalties"];
		put?: never;
		/**
		 * Impose penalty
		 * @description Warn, suspend or ban a player. Only a case can take his coins.
		 */
		post: operations["impose_penalty"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/players/{id}/penalties/{penalty}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		post?: never;
		/**
		 * Lift penalty
		 * @description Lift a warning, a suspension or a ban. It stays on record.
		 */
		delete: operations["lift_penalty"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/players/{id}/verification": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Verify player
		 * @description Give your word that this is a person, and his only account.
		 */
		put: operations["verify_player"];
		post?: never;
		/**
		 * Withdraw verification
		 * @description Have him count as verified no more.
		 */
		delete: operations["withdraw_verification"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/moderators": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List moderators
		 * @description Those who are moderators now.
		 */
		get: operations["list_moderators"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/moderators/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Appoint moderator
		 * @description Make a player a moderator.
		 */
		put: operations["appoint_moderator"];
		post?: never;
		/**
		 * Dismiss moderator
		 * @description Dismiss a moderator, or step down.
		 */
		delete: operations["dismiss_moderator"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/acts": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List moderator acts
		 * @description All that moderators have done, in any part of the Althing, newest first.
		 */
		get: operations["list_moderator_acts"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/forums/boards": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List boards
		 * @description Every board of the forums.
		 */
		get: operations["list_boards"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/forums/boards/{board}/threads": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List threads
		 * @description The pinned ones first, and then by their last post.
		 */
		get: operations["list_threads"];
		put?: never;
		/**
		 * Open thread
		 * @description Begin a thread on a board, with its first post.
		 */
		post: operations["open_thread"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/forums/threads/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get thread
		 * @description A thread, without its posts.
		 */
		get: operations["get_thread"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/forums/threads/{id}/posts": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List posts
		 * @description Oldest first. `after` may be the number of any post.
		 */
		get: operations["list_posts"];
		put?: never;
		/**
		 * Write post
		 * @description Reply in a thread.
		 */
		post: operations["write_post"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/forums/threads/{id}/posts/{number}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Edit post
		 * @description Change a post of yours.
		 */
		put: operations["edit_post"];
		post?: never;
		/**
		 * Delete post
		 * @description Take back a post of yours. Its words are erased, once no report is open on them.
		 */
		delete: operations["delete_post"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/forums/threads/{id}/posts/{number}/reports": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Report post
		 * @description Bring a post before the moderators.
		 */
		post: operations["report_post"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/forums/previews": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Preview post
		 * @description What some Markdown comes to. Nothing is stored.
		 */
		post: operations["preview_post"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/forums/search": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Search forums
		 * @description The posts that have all the words, or words that begin with them, newest first.
		 */
		get: operations["search_forums"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/posts": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List own posts
		 * @description The posts that you wrote.
		 */
		get: operations["list_own_posts"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/forums/reports": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List forum reports
		 * @description The open reports on others' posts, oldest first.
		 */
		get: operations["list_forum_reports"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/forums/threads/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		/**
		 * Moderate thread
		 * @description Move, lock or pin a thread.
		 */
		patch: operations["moderate_thread"];
		trace?: never;
	};
	"/api/v1/desk/forums/threads/{id}/posts/{number}/hiding": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Hide post
		 * @description Hide a post, which closes its reports. With the first post, the thread is hidden.
		 */
		put: operations["hide_post"];
		post?: never;
		/**
		 * Restore post
		 * @description Show a hidden post again.
		 */
		delete: operations["restore_post"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/forums/threads/{id}/posts/{number}/reports": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		post?: never;
		/**
		 * Dismiss reports
		 * @description Close the reports on a post, and leave it as it is.
		 */
		delete: operations["dismiss_reports"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/court": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get court terms
		 * @description What a case costs, and the limits on bringing one.
		 */
		get: operations["get_court_terms"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/cases": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List decided cases
		 * @description The cases that were heard and are closed, the latest first.
		 */
		get: operations["list_decided_cases"];
		put?: never;
		/**
		 * Bring case
		 * @description Accuse a Gothi of a game that you play or played. It is heard after the game.
		 */
		post: operations["bring_case"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/cases/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get case
		 * @description A case, as far as your role in it lets you see it.
		 */
		get: operations["get_case"];
		put?: never;
		post?: never;
		/**
		 * Withdraw case
		 * @description Take your case back while its game runs. The accused never hears of it.
		 */
		delete: operations["withdraw_case"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/cases/{id}/evidence": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List evidence
		 * @description The cited lines and those around them, Comm by Comm. It is empty until the hearing.
		 */
		get: operations["list_evidence"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/cases/{id}/answer": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Answer charge
		 * @description Answer as the accused, in place of any earlier answer. The jury is then drawn.
		 */
		put: operations["answer_charge"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/cases/{id}/commitment": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Commit vote
		 * @description Seal your vote as a juror. Keep the salt: without it you cannot reveal the vote.
		 */
		put: operations["commit_vote"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/cases/{id}/vote": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Reveal vote
		 * @description Reveal the vote that you sealed, which makes it count and earns your fee.
		 */
		put: operations["reveal_vote"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/cases/{id}/appeal": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Appeal verdict
		 * @description Appeal a first verdict that went against you.
		 */
		put: operations["appeal_verdict"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/cases/{id}/acceptance": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Accept verdict
		 * @description Give up your appeal, so that the case need not wait for it.
		 */
		put: operations["accept_verdict"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/cases": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List own cases
		 * @description The cases in which you are a party or a juror: the open ones first, then the latest.
		 */
		get: operations["list_own_cases"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/jury-ticket": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get jury ticket
		 * @description Whether you can be drawn for a jury.
		 */
		get: operations["get_jury_ticket"];
		/**
		 * Take jury ticket
		 * @description Offer to serve on juries. You must be verified.
		 */
		put: operations["take_jury_ticket"];
		post?: never;
		/**
		 * Return jury ticket
		 * @description Be drawn no more. You stay on any jury that you are on.
		 */
		delete: operations["return_jury_ticket"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/cases": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List referred cases
		 * @description The cases that have no jury and on which you may rule, the oldest first.
		 */
		get: operations["list_referred_cases"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/cases/{id}/ruling": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Rule on case
		 * @description Rule in a jury's place. The parties read your reasons.
		 */
		put: operations["rule_on_case"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/lobby/queues": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List queues
		 * @description Every queue, with how many wait in it. Serial has one for each hour.
		 */
		get: operations["list_queues"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/lobby/tables": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List open tables
		 * @description The open tables that have a free seat, newest first.
		 */
		get: operations["list_open_tables"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/queue": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Join queue
		 * @description Wait for a standard game. Answer its roll call, and it appears among your games.
		 */
		post: operations["join_queue"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/queue/{format}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		post?: never;
		/**
		 * Leave queue
		 * @description Stop waiting, at one Serial hour or at all. It also declines that queue's roll call.
		 */
		delete: operations["leave_queue"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/queue/roll-call": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Answer roll call
		 * @description Say that you are there, to the queue and to each staked table that asks.
		 */
		put: operations["answer_roll_call"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/games": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List own games
		 * @description Every game in which you have a seat, newest first.
		 */
		get: operations["list_own_games"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/notifications": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List notifications
		 * @description Newest first.
		 */
		get: operations["list_notifications"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/notifications/unread": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Count unread notifications
		 * @description How many of your notifications you have not read.
		 */
		get: operations["count_unread_notifications"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/notifications/read": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Mark notifications read
		 * @description Mark some as read, or all up to a time.
		 */
		put: operations["mark_notifications_read"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/notifications/setup": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get notification setup
		 * @description Your preferences, your address and your push subscriptions.
		 */
		get: operations["get_notification_setup"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/notifications/preferences": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Set notification preferences
		 * @description Choose what you are told of, and by which channel.
		 */
		put: operations["set_notification_preferences"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/mail-address": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Set mail address
		 * @description Have a link mailed to an address. It can recover the account, hence the password.
		 */
		put: operations["set_mail_address"];
		post?: never;
		/**
		 * Remove mail address
		 * @description Have your address forgotten. You get no more mail.
		 */
		delete: operations["remove_mail_address"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/mail-address/confirmation": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Confirm mail address
		 * @description `code` is the link's fragment. A stranger who got it by a slip can do nothing with it.
		 */
		put: operations["confirm_mail_address"];
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/unsubscriptions/{code}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Unsubscribe from mail
		 * @description The address in a mail's `List-Unsubscribe`. It needs no token, and reads no body.
		 */
		post: operations["unsubscribe_from_mail"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/push-subscriptions": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Subscribe to push
		 * @description It lasts for as long as the session that made it.
		 */
		post: operations["subscribe_to_push"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/push-subscriptions/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		post?: never;
		/**
		 * Unsubscribe from push
		 * @description Get no more push in one browser.
		 */
		delete: operations["unsubscribe_from_push"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get profile
		 * @description What a player's finished games add up to. It says nothing of those that he is playing.
		 */
		get: operations["get_profile"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/{id}/results": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List results
		 * @description His finished games, newest first. Private ones are listed only to himself.
		 */
		get: operations["list_results"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/{id}/trophies": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List trophies
		 * @description His trophies, newest first.
		 */
		get: operations["list_trophies"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/records/{book}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Read record book
		 * @description A record book, from the best down.
		 */
		get: operations["read_record_book"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/seasons": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List seasons
		 * @description The seasons in which a game has ended, newest first.
		 */
		get: operations["list_seasons"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/vacancies": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List vacancies
		 * @description The seats that wait for a substitute. The list is the same for everyone.
		 */
		get: operations["list_vacancies"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/vacancies/{id}/seats": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Take vacancy
		 * @description Take over a seat, for the rest of its game. The answer has the game's id.
		 */
		post: operations["take_vacancy"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/votes/pause": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Vote to pause
		 * @description Be for a pause. It begins once every living person who is not absent is for it.
		 */
		put: operations["vote_to_pause"];
		post?: never;
		/**
		 * Withdraw vote to pause
		 * @description Take that vote back, if the pause has not begun.
		 */
		delete: operations["withdraw_vote_to_pause"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/votes/resume": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		/**
		 * Vote to resume
		 * @description Be for ending the players' pause before its time.
		 */
		put: operations["vote_to_resume"];
		post?: never;
		/**
		 * Withdraw vote to resume
		 * @description Take that vote back, if the pause has not ended.
		 */
		delete: operations["withdraw_vote_to_resume"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/tournaments": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List tournaments
		 * @description Open ones by when their entries close, and the others latest first.
		 */
		get: operations["list_tournaments"];
		put?: never;
		/**
		 * Create tournament
		 * @description Announce a tournament, as its director. That does not enter you.
		 */
		post: operations["create_tournament"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/players/me/tournaments": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List own tournaments
		 * @description Those that you direct or have entered, newest first.
		 */
		get: operations["list_own_tournaments"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/tournaments/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get tournament
		 * @description A tournament, with your own entry and table.
		 */
		get: operations["get_tournament"];
		put?: never;
		post?: never;
		/**
		 * Cancel tournament
		 * @description Give up a tournament that you direct, before it starts. Every stake goes back.
		 */
		delete: operations["cancel_tournament"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/desk/tournaments/{id}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		post?: never;
		/**
		 * Call off tournament
		 * @description Cancel one even if it is running, and erase its name and description.
		 */
		delete: operations["call_off_tournament"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/tournaments/{id}/start": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Start tournament
		 * @description Close the entries of a tournament that you direct, and draw its first round.
		 */
		post: operations["start_tournament"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/tournaments/{id}/entries": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		/**
		 * Enter tournament
		 * @description Enter, and pay any stake. With `open_names`, everyone will see which Gothi you play.
		 */
		post: operations["enter_tournament"];
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/tournaments/{id}/entries/me": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		get?: never;
		put?: never;
		post?: never;
		/**
		 * Withdraw from tournament
		 * @description Before the start your stake comes back. After it you give up the stake and any prize.
		 */
		delete: operations["withdraw_from_tournament"];
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/tournaments/{id}/standings": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List tournament standings
		 * @description The entrants, best first, as of the last round that is over.
		 */
		get: operations["list_tournament_standings"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/tournaments/{id}/rounds/{n}": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * List tournament tables
		 * @description The tables of a round.
		 */
		get: operations["list_tournament_tables"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/api/v1/games/{id}/tournament": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get tournament table
		 * @description A game's place in its tournament, and with open names who plays each Gothi.
		 */
		get: operations["get_tournament_table"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/healthz": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get health
		 * @description The process is alive.
		 */
		get: operations["get_health"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/readyz": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get readiness
		 * @description It is on the bus, and its services have caught up with the log.
		 */
		get: operations["get_readiness"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
	"/metrics": {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		/**
		 * Get metrics
		 * @description Prometheus metrics. They count chat, which a player must order a Recon to learn.
		 */
		get: operations["get_metrics"];
		put?: never;
		post?: never;
		delete?: never;
		options?: never;
		head?: never;
		patch?: never;
		trace?: never;
	};
}
export type webhooks = Record<string, never>;
export interface components {
	schemas: {
		/** @description A sheet that is stored and will count, with its names as the game spells them. */
		AcceptedSheet: {
			turn: number;
			sheet: components["schemas"]["Sheet"];
		};
		/** @description `issuer` is who verifies players here, or null if moderators alone do. A bot has an owner. */
		AccountDetails: {
			issuer: string | null;
			has_recovery_code: boolean;
			owner: components["schemas"]["Person"] | null;
		};
		/** @description `sections` has what each part of the server keeps, in the shapes of its own routes. */
		AccountExport: {
			/** Format: date-time */
			exported_at: string;
			player: components["schemas"]["Player"];
			sections: {
				[key: string]: unknown;
			};
		};
		/** @description A token for a program. It acts as its maker, or else as his `bot`. */
		ApiToken: {
			id: string;
			name: string;
			bot: components["schemas"]["Person"] | null;
			/** Format: date-time */
			created_at: string;
		};
		ApiTokenPage: {
			items: components["schemas"]["ApiToken"][];
			next: string | null;
		};
		/** @description `name` is for your own memory. `bot` is the id of a bot of yours, if it is to act as that. */
		ApiTokenRequest: {
			name: string;
			bot?: string | null;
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
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "assault";
			longhouse: string;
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
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "berserker";
		};
		/** @description Any party that this ally joins against your Longhouses has no strength. */
		Bind: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "bind";
			gothi: string;
		};
		/** @description The board after a turn, with the viewer's own seat and how his sheet fared. */
		BoardUpdated: {
			turn: number;
			longhouses: {
				[key: string]: components["schemas"]["Longhouse"];
			};
			you: components["schemas"]["SeatView"] | null;
			result: components["schemas"]["SheetResult"] | null;
		};
		/** @description The board after a turn, with the viewer's own seat and how his sheet fared. */
		BoardUpdatedItem: {
			cursor: string;
			/** @constant */
			type: "board.updated";
			data: components["schemas"]["BoardUpdated"];
		};
		BotAccount: {
			id: string;
			name: string;
			/** Format: date-time */
			created_at: string;
		};
		BotAccountPage: {
			items: components["schemas"]["BotAccount"][];
			next: string | null;
		};
		BotRequest: {
			name: string;
		};
		/** @description The viewer's own, as a juror. `vote` is null until he has revealed it. */
		CaseBallot: {
			commitment: string;
			vote: ("not_guilty" | "warning" | "forfeit" | "suspension" | "ban") | (string & {}) | null;
		};
		/** @description `accuser` is a Gothi, or null for a signal. A deleted account's `statement` is erased. */
		CaseComplaint: {
			accuser: string | null;
			against: string;
			statement: string | null;
			lines: components["schemas"]["CitedLine"][];
			signal: components["schemas"]["CaseSignal"] | null;
			yours: boolean;
		};
		/** @description A line of evidence, `cited` or around one that is. Its `author` may be a puppeteer. */
		CaseLine: {
			sender: string;
			recipient: string;
			text: string;
			turn: number;
			/** Format: date-time */
			sent_at: string;
			author: string;
			cited: boolean;
			by_accused: boolean;
		};
		CaseLinePage: {
			items: components["schemas"]["CaseLine"][];
			next: string | null;
		};
		/**
		 * @description The first hearing, or the appeal. `seed`, `pool` and `jurors` come when the case closes.
		 *
		 *     It is `heard_by` a moderator if `pool_size` is less than `size`. `votes` counts each kind.
		 */
		CaseRound: {
			heard_by: ("jury" | "moderator") | (string & {});
			size: number;
			pool_size: number;
			pool_hash: string | null;
			seed_hash: string | null;
			seed: string | null;
			pool: string[] | null;
			jurors: string[] | null;
			committed: number;
			revealed: number;
			votes: {
				[key: string]: number;
			} | null;
			verdict: ("guilty" | "not_guilty" | "no_majority" | "unheard") | (string & {}) | null;
			penalty: ("warning" | "forfeit" | "suspension" | "ban") | (string & {}) | null;
			reasons: string | null;
			fees_paid: boolean | null;
		};
		CaseRuling: {
			/** @enum {string} */
			vote: "not_guilty" | "warning" | "forfeit" | "suspension" | "ban";
			reasons: string;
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
		/** @description A line of a case's timeline. */
		CaseStep: {
			/** Format: date-time */
			at: string;
			what: string;
		};
		/**
		 * @description `gothi` is the name that the accuser gave, and from the hearing on the accused's own.
		 *
		 *     The `stage` ends at the `deadline`, or sooner. `role` and `actions` are the viewer's.
		 */
		CaseSummary: {
			id: string;
			charge: ("outside_contact" | "abuse" | "botting" | "collusion") | (string & {});
			gothi: string;
			stage: ("waiting" | "answer" | "draw" | "commit" | "reveal" | "ruling" | "appeal" | "settling" | "closed") | (string & {});
			/** Format: date-time */
			brought_at: string;
			deadline: string | null;
			outcome: ("guilty" | "not_guilty" | "no_majority" | "unheard") | ("withdrawn" | "joined" | "already_judged" | "own_words" | "bot_seat") | (string & {}) | null;
			penalty: ("warning" | "forfeit" | "suspension" | "ban") | (string & {}) | null;
			role: ("accuser" | "accused" | "juror" | "moderator") | (string & {}) | null;
			actions: (("withdraw" | "answer" | "commit" | "reveal" | "appeal" | "rule") | (string & {}))[];
		};
		CaseSummaryPage: {
			items: components["schemas"]["CaseSummary"][];
			next: string | null;
		};
		/** @description The contract as the bridge last saw it. `supply` is 8 for each game in a final checkpoint. */
		Chain: {
			contract: components["schemas"]["Contract"];
			supply: string;
			final_checkpoint: number;
			pending: components["schemas"]["PendingCheckpoint"] | null;
			games_per_day: number;
			challenge_seconds: number;
			answer_seconds: number;
			silence_seconds: number;
		};
		ChargeAnswer: {
			text: string;
		};
		/** @description A line of chat, by what each of its readers knows of it. */
		CitedLine: {
			sender: string;
			recipient: string;
			/** Format: date-time */
			sent_at: string;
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
		/** @description One of a Gothi's own open Comms. */
		CommView: {
			partner: string;
			disrupted: boolean;
			your_pledge: ("contact" | "allies" | "defense_pact") | (string & {});
			their_pledge: ("contact" | "allies" | "defense_pact") | (string & {});
			relationship: ("contact" | "allies" | "defense_pact") | (string & {});
		};
		/** @description Open a Comm with a stranger, drawn by lot. */
		Contact: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "contact";
		};
		/** @description Where the token is. Once `frozen`, coins leave only by `escape`. */
		Contract: {
			chain_id: number;
			address: string;
			frozen: boolean;
		};
		/** @description `game` and the coins are for the parties; `complaints` and `answer` also for who judges. */
		CourtCase: {
			id: string;
			charge: ("outside_contact" | "abuse" | "botting" | "collusion") | (string & {});
			gothi: string;
			stage: ("waiting" | "answer" | "draw" | "commit" | "reveal" | "ruling" | "appeal" | "settling" | "closed") | (string & {});
			/** Format: date-time */
			brought_at: string;
			deadline: string | null;
			outcome: ("guilty" | "not_guilty" | "no_majority" | "unheard") | ("withdrawn" | "joined" | "already_judged" | "own_words" | "bot_seat") | (string & {}) | null;
			penalty: ("warning" | "forfeit" | "suspension" | "ban") | (string & {}) | null;
			role: ("accuser" | "accused" | "juror" | "moderator") | (string & {}) | null;
			actions: (("withdraw" | "answer" | "commit" | "reveal" | "appeal" | "rule") | (string & {}))[];
			game: string | null;
			complaints: components["schemas"]["CaseComplaint"][];
			answer: string | null;
			rounds: components["schemas"]["CaseRound"][];
			timeline: components["schemas"]["CaseStep"][];
			appellant: ("accuser" | "accused") | (string & {}) | null;
			joined_to: string | null;
			ballot: components["schemas"]["CaseBallot"] | null;
			bond: string | null;
			bond_lost: boolean;
			deposit: string | null;
			forfeited: string | null;
		};
		/** @description The settings that a party or a juror needs to know. */
		CourtTerms: {
			bond: string;
			fee: string;
			jury_size: number;
			appeal_jury_size: number;
			max_cited_lines: number;
			max_statement_chars: number;
			dispute_window_seconds: number;
			suspension_seconds: number;
		};
		Credentials: {
			name: string;
			password: string;
		};
		/** @description Lengths in seconds. 0, null and leaving one out all mean none. */
		CustomPhases: {
			open_comms: number;
			/** @default 0 */
			order_entry?: number;
			/** @default 0 */
			reconciliation?: number;
			solitary_analysis: number;
		};
		/** @description Stand guard at a Longhouse of his own. */
		Defend: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "defend";
			longhouse: string;
		};
		/** @description If you hold off a supported Assault, the Report prints the plotters' whole Comm. */
		Denounce: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "denounce";
		};
		/** @description Silence the Comm between two others for the next turn. */
		Disrupt: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "disrupt";
			between: [
				string,
				string
			];
		};
		/** @description Only the first post of a thread has a `title`. */
		EditedPost: {
			text: string;
			title?: string | null;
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
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "enjoin";
			leader: string;
			/** @default [] */
			supporters?: string[];
			longhouse: string;
		};
		/** @description A guest has no password to give. */
		Farewell: {
			password?: string | null;
		};
		/** @description One thing that a viewer is told. */
		FeedItem: components["schemas"]["GameStartedItem"] | components["schemas"]["PhaseStartedItem"] | components["schemas"]["PhaseExtendedItem"] | components["schemas"]["OrdersAcceptedItem"] | components["schemas"]["MessageDeliveredItem"] | components["schemas"]["MutesChangedItem"] | components["schemas"]["ReportPublishedItem"] | components["schemas"]["BoardUpdatedItem"] | components["schemas"]["IntelDeliveredItem"] | components["schemas"]["GamePausedItem"] | components["schemas"]["GameResumedItem"] | components["schemas"]["VoteChangedItem"] | components["schemas"]["SeatOfferedItem"] | components["schemas"]["SeatLostItem"] | components["schemas"]["SeatTakenOverItem"] | components["schemas"]["GameEndedItem"] | components["schemas"]["UnknownItem"];
		/** @description Part of a feed. `next` is never null: a running game always has more to come. */
		FeedPage: {
			items: components["schemas"]["FeedItem"][];
			next: string;
		};
		/** @description A line of the statistics. */
		Figure: {
			label: string;
			value: string;
		};
		ForgottenAccount: {
			name: string;
		};
		ForumBoard: {
			id: string;
			title: string;
			threads: number;
			last_post_at: string | null;
		};
		ForumBoardPage: {
			items: components["schemas"]["ForumBoard"][];
			next: string | null;
		};
		ForumHit: {
			thread: string;
			number: number;
			title: string | null;
			author: components["schemas"]["Person"];
			/** Format: date-time */
			written_at: string;
			excerpt: string;
		};
		ForumHitPage: {
			items: components["schemas"]["ForumHit"][];
			next: string | null;
		};
		/** @description `content` is null if it is deleted, or hidden from this reader. */
		ForumPost: {
			thread: string;
			number: number;
			author: components["schemas"]["Person"];
			status: ("shown" | "hidden" | "deleted") | (string & {});
			/** Format: date-time */
			written_at: string;
			edited_at: string | null;
			content: components["schemas"]["PostContent"] | null;
		};
		ForumPostPage: {
			items: components["schemas"]["ForumPost"][];
			next: string | null;
		};
		/** @description `text`, and for a first post `title`, are as they were when it was reported. */
		ForumReport: {
			thread: string;
			number: number;
			author: components["schemas"]["Person"];
			title: string | null;
			text: string | null;
			reporter: components["schemas"]["Person"];
			reason: string | null;
			/** Format: date-time */
			reported_at: string;
		};
		ForumReportPage: {
			items: components["schemas"]["ForumReport"][];
			next: string | null;
		};
		/** @description `title` is null once every post is deleted, or its author's account. */
		ForumThread: {
			id: string;
			board: string;
			title: string | null;
			author: components["schemas"]["Person"];
			posts: number;
			pinned: boolean;
			locked: boolean;
			hidden: boolean;
			/** Format: date-time */
			last_post_at: string;
		};
		ForumThreadPage: {
			items: components["schemas"]["ForumThread"][];
			next: string | null;
		};
		/**
		 * @description A game as one viewer sees it. His feed goes on from `cursor`.
		 *
		 *     Until it starts, `turn` is 0 and there are no Longhouses. `seed` is null until it ends.
		 */
		Game: {
			id: string;
			status: ("waiting" | "running" | "paused" | "ended" | "cancelled") | (string & {});
			kind: ("standard" | "private" | "staked" | "tournament") | (string & {});
			format: ("immersion" | "serial" | "blitz" | "custom") | (string & {});
			phases: components["schemas"]["Phases"];
			early_advance: boolean;
			public_chat: boolean;
			substitutes: boolean;
			hour: number | null;
			break_hour: number | null;
			ruleset: components["schemas"]["Ruleset"];
			pot: string;
			seats_taken: number;
			turn: number;
			phase: ("open_comms" | "order_entry" | "reconciliation" | "solitary_analysis") | (string & {}) | null;
			phase_ends_at: string | null;
			longhouses: {
				[key: string]: components["schemas"]["Longhouse"];
			};
			pauses: components["schemas"]["Pause"][];
			you: components["schemas"]["You"] | null;
			lost_seat: components["schemas"]["LostSeat"] | null;
			waiting_seat: components["schemas"]["WaitingSeat"] | null;
			gathering: components["schemas"]["Gathering"] | null;
			ending: components["schemas"]["Ending"] | null;
			seed_hash: string | null;
			seed: string | null;
			cursor: string;
		};
		/** @description Whether a peace with nobody vanquished burns a game's coins, and whether they were burned. */
		GameCoins: {
			burns_bloodless_peace: boolean;
			burned: boolean;
		};
		/** @description The last item of every feed. */
		GameEnded: {
			turn: number;
			ending: components["schemas"]["Ending"];
			seed: string;
			cancelled: boolean;
		};
		/** @description The last item of every feed. */
		GameEndedItem: {
			cursor: string;
			/** @constant */
			type: "game.ended";
			data: components["schemas"]["GameEnded"];
		};
		/** @description The clock stands still, for this reason at most `until` a time. */
		GamePaused: {
			reason: ("fault" | "operator" | "vote") | (string & {});
			until: string | null;
		};
		/** @description The clock stands still, for this reason at most `until` a time. */
		GamePausedItem: {
			cursor: string;
			/** @constant */
			type: "game.paused";
			data: components["schemas"]["GamePaused"];
		};
		/** @description A finished game, as one player had it. `rating` is his after it, if it was rated for him. */
		GameResult: {
			game: string;
			kind: ("standard" | "private" | "staked" | "tournament") | (string & {});
			format: ("immersion" | "serial" | "blitz" | "custom") | (string & {});
			/** Format: date-time */
			ended_at: string;
			turns: number;
			ending: string;
			cancelled: boolean;
			gothi: string;
			place: number | null;
			tied: boolean;
			payout: string;
			minted: string;
			vanquished_in: number | null;
			left: boolean;
			substitute: boolean;
			rating: number | null;
			rating_change: number | null;
		};
		GameResultPage: {
			items: components["schemas"]["GameResult"][];
			next: string | null;
		};
		/** @description The clock runs again. A `phase.extended` follows if the phase gets time back. */
		GameResumed: Record<string, never>;
		/** @description The clock runs again. A `phase.extended` follows if the phase gets time back. */
		GameResumedItem: {
			cursor: string;
			/** @constant */
			type: "game.resumed";
			data: components["schemas"]["GameResumed"];
		};
		/** @description The seven saga names, and which is the viewer's. */
		GameStarted: {
			gothi: string[];
			you: string | null;
			seed_hash: string;
		};
		/** @description The seven saga names, and which is the viewer's. */
		GameStartedItem: {
			cursor: string;
			/** @constant */
			type: "game.started";
			data: components["schemas"]["GameStarted"];
		};
		GameSummary: {
			id: string;
			status: ("waiting" | "running" | "paused" | "ended" | "cancelled") | (string & {});
		};
		/** @description How a table fills. An `open` one is in the lobby, and needs no invite. */
		Gathering: {
			open: boolean;
			stake: string | null;
			min_reliability: number;
			expires_at: string | null;
			roll_call_ends_at: string | null;
			cancelled_because: string | null;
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
		/** @description If you vanquish a Gothi, read this turn's lines of one of his Comms. */
		Harvest: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "harvest";
		};
		Health: {
			status: string;
		};
		/** @description If this Longhouse of yours is assaulted, call home the companies you lent to Assaults. */
		Hedge: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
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
		/** @description What a Skald brought home in one turn. */
		Intel: {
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
			lines: components["schemas"]["IntelLine"][];
		};
		/** @description The viewer's Skald brought something home. A transcript's lines are in his Intel list. */
		IntelDelivered: {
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
		/** @description The viewer's Skald brought something home. A transcript's lines are in his Intel list. */
		IntelDeliveredItem: {
			cursor: string;
			/** @constant */
			type: "intel.delivered";
			data: components["schemas"]["IntelDelivered"];
		};
		/** @description A stolen line. Redaction leaves only `text`, and a blanked line not even that. */
		IntelLine: {
			sender: string | null;
			recipient: string | null;
			text: string | null;
			sent_at: string | null;
		};
		IntelPage: {
			items: components["schemas"]["Intel"][];
			next: string | null;
		};
		/** @description Read this turn's lines of a Comm drawn by lot: redacted, unless you are a Ghost. */
		Intercept: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "intercept";
		};
		/** @description An open table needs none. */
		Invitation: {
			invite?: string | null;
		};
		/** @description What the issuer put in the address to which it sent the browser back. */
		IssuerAnswer: {
			state: string;
			code: string;
		};
		/** @description `lapsed` if he lost his ticket by not voting on a jury. */
		JuryTicket: {
			serving: boolean;
			lapsed: boolean;
		};
		/** @description An order that a company may be given. Every combination of its choices is legal. */
		KinsmenOption: {
			order: string;
			suborders: {
				[key: string]: components["schemas"]["Suborder"];
			};
		};
		/** @description A company's order in full. `gothi` is null for the company of a vacant Longhouse. */
		KinsmenReadout: {
			gothi: string | null;
			order: components["schemas"]["Assault"] | components["schemas"]["Defend"] | components["schemas"]["Support"];
			succeeded: boolean;
		};
		/** @description With a second Skald, have the Report print this turn's lines of a Comm. */
		Leak: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "leak";
			between: [
				string,
				string
			];
		};
		/** @description Coins into an account, or with an `amount` below zero out of it. */
		LedgerEntry: {
			id: string;
			/** Format: date-time */
			at: string;
			amount: string;
			purpose: ("mint" | "winnings" | "developers" | "burn" | "stake" | "refund" | "prize" | "transfer" | "grant" | "bond" | "jury_fee" | "forfeit" | "deposit" | "withdrawal" | "link") | (string & {});
			explanation: string;
			about: components["schemas"]["Occasion"] | null;
			counterpart: components["schemas"]["Person"] | null;
			note: string | null;
			vesting: components["schemas"]["Vesting"] | null;
		};
		LedgerEntryPage: {
			items: components["schemas"]["LedgerEntry"][];
			next: string | null;
		};
		/** @description These three of a message, as you were given them. */
		LineCitation: {
			sender: string;
			recipient: string;
			/** Format: date-time */
			sent_at: string;
		};
		/**
		 * @description A linked wallet's lifetime totals. `spent` is never more than `signed`.
		 *
		 *     `deposited` is what the ledger has credited. Any more in the contract waits for finality.
		 */
		Link: {
			address: string;
			spent: string;
			signed: string;
			deposited: string;
		};
		/** @description A Sign-In with Ethereum message, for `personal_sign`. It works once. */
		LinkMessage: {
			message: string;
			/** Format: date-time */
			expires_at: string;
		};
		/** @description What `personal_sign` gives for your last link message. */
		LinkSignature: {
			signature: string;
		};
		/** @description A game that is being played, and that anyone may find and watch. */
		LiveGame: {
			id: string;
			kind: ("standard" | "private" | "staked" | "tournament") | (string & {});
			pot: string;
			format: ("immersion" | "serial" | "blitz" | "custom") | (string & {});
			/** Format: date-time */
			opened_at: string;
		};
		LiveGamePage: {
			items: components["schemas"]["LiveGame"][];
			next: string | null;
		};
		/** @description `hour` is when a Serial game's Open Comms starts, in UTC. */
		LobbyQueue: {
			format: ("immersion" | "serial" | "blitz" | "custom") | (string & {});
			hour: number | null;
			waiting: number;
			joined: boolean;
		};
		LobbyQueuePage: {
			items: components["schemas"]["LobbyQueue"][];
			next: string | null;
		};
		/** @description An open table with a free seat. Nothing says who sits at it. */
		LobbyTable: {
			id: string;
			format: ("immersion" | "serial" | "blitz" | "custom") | (string & {});
			phases: components["schemas"]["Phases"];
			hour: number | null;
			stake: string | null;
			min_reliability: number;
			seats_taken: number;
			bots: number;
			/** Format: date-time */
			opened_at: string;
			expires_at: string | null;
		};
		LobbyTablePage: {
			items: components["schemas"]["LobbyTable"][];
			next: string | null;
		};
		/** @description A Longhouse and, with it, its company. It is vacant if it has no owner. */
		Longhouse: {
			owner: string | null;
			compromised: boolean;
		};
		/** @description In `turn` a substitute took the viewer's seat, after `missed_turns` without a sheet. */
		LostSeat: {
			gothi: string;
			turn: number;
			missed_turns: number;
		};
		MailAddressConfirmation: {
			code: string;
		};
		/** @description What a company was ordered to do (O2 included), by whom, and whether it succeeded. */
		March: {
			gothi: string | null;
			order: components["schemas"]["Assault"] | components["schemas"]["Defend"] | components["schemas"]["Support"];
			succeeded: boolean;
		};
		/** @description A piece of a post, safe to show. `tag` is `text` or the name of a plain HTML element. */
		Markup: {
			tag: string;
			text: string | null;
			href: string | null;
			start: number | null;
			children: components["schemas"]["Markup"][];
		};
		/** @description Keep your orders out of the Report, and your Comms out of this turn's Intel. */
		Mask: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "mask";
		};
		/** @description A line in a Comm. */
		Message: {
			sender: string;
			recipient: string;
			text: string;
			turn: number;
			/** Format: date-time */
			sent_at: string;
		};
		/** @description A line in a Comm that the viewer reads: his own, one that he taps, or his puppet's. */
		MessageDelivered: {
			sender: string;
			recipient: string;
			text: string;
			turn: number;
			/** Format: date-time */
			sent_at: string;
		};
		/** @description A line in a Comm that the viewer reads: his own, one that he taps, or his puppet's. */
		MessageDeliveredItem: {
			cursor: string;
			/** @constant */
			type: "message.delivered";
			data: components["schemas"]["MessageDelivered"];
		};
		MessagePage: {
			items: components["schemas"]["Message"][];
			next: string | null;
		};
		/**
		 * @description An event of the log, by its `id` and `type`. With no `moderator`, the operator did it.
		 *
		 *     `about` is the id of a player, a case or a thread. For the first, `player` is he.
		 */
		ModeratorAct: {
			id: string;
			type: string;
			/** Format: date-time */
			at: string;
			moderator: components["schemas"]["Person"] | null;
			about: string;
			player: components["schemas"]["Person"] | null;
			penalty: components["schemas"]["Penalty"] | null;
		};
		ModeratorActPage: {
			items: components["schemas"]["ModeratorAct"][];
			next: string | null;
		};
		/** @description The viewer muted or unmuted a Gothi. `muted` has all whom he does not hear now. */
		MutesChanged: {
			muted: string[];
		};
		/** @description The viewer muted or unmuted a Gothi. `muted` has all whom he does not hear now. */
		MutesChangedItem: {
			cursor: string;
			/** @constant */
			type: "mutes.changed";
			data: components["schemas"]["MutesChanged"];
		};
		/** @description `token` is never shown again. */
		NewApiToken: {
			id: string;
			name: string;
			bot: components["schemas"]["Person"] | null;
			/** Format: date-time */
			created_at: string;
			token: string;
		};
		NewCase: {
			game: string;
			gothi: string;
			/** @enum {string} */
			charge: "outside_contact" | "abuse" | "botting" | "collusion";
			statement: string;
			/** @default [] */
			lines?: components["schemas"]["LineCitation"][];
		};
		NewForumReport: {
			reason: string;
		};
		/**
		 * @description `format` is `custom` if there are `phases`, and else `blitz`, unless you say.
		 *
		 *     `hour` and `break_hour` are UTC. An `open` table is in the lobby. With a `stake`, each player puts that many coins in the pot. `min_reliability` is a share of turns, from 0 to 1.
		 */
		NewGame: {
			format?: ("immersion" | "serial" | "blitz" | "custom") | null;
			phases?: components["schemas"]["CustomPhases"] | null;
			early_advance?: boolean | null;
			/** @default false */
			public_chat?: boolean;
			/** @default true */
			substitutes?: boolean;
			hour?: number | null;
			break_hour?: number | null;
			/** @default 0 */
			bots?: number;
			/** @default false */
			open?: boolean;
			stake?: (string | number) | null;
			/** @default 0 */
			min_reliability?: number;
		};
		NewMailAddress: {
			address: string;
			password: string;
		};
		/** @description `sender` is for a puppeteer who writes as his puppet. */
		NewMessage: {
			recipient: string;
			text: string;
			sender?: string | null;
		};
		/** @description He reads the `reason`. A suspension lasts some `days`, and a ban until it is lifted. */
		NewPenalty: {
			/** @enum {string} */
			kind: "warning" | "suspension" | "ban";
			days?: number | null;
			reason: string;
		};
		NewPlayer: {
			id: string;
			name: string;
			token: string;
		};
		/** @description `text` is Markdown. */
		NewPost: {
			text: string;
		};
		/** @description What a browser's `PushSubscription.toJSON()` gives. */
		NewPushSubscription: {
			endpoint: string;
			keys: components["schemas"]["PushKeys"];
		};
		NewThread: {
			text: string;
			title: string;
		};
		/**
		 * @description The terms of its games are as for a table. With no `starts_at`, you start it yourself.
		 *
		 *     One that is not `open` needs its invite. `shares` are the percentages of the stakes that go to first place, second place and so on. A `final` of the best seven follows the `rounds`.
		 */
		NewTournament: {
			format?: ("immersion" | "serial" | "blitz" | "custom") | null;
			phases?: components["schemas"]["CustomPhases"] | null;
			early_advance?: boolean | null;
			/** @default false */
			public_chat?: boolean;
			/** @default true */
			substitutes?: boolean;
			hour?: number | null;
			break_hour?: number | null;
			name: string;
			description?: string | null;
			/** @default 3 */
			rounds?: number;
			/** @default false */
			final?: boolean;
			max_entrants?: number | null;
			/** @default true */
			open?: boolean;
			/** @default false */
			open_names?: boolean;
			stake?: (string | number) | null;
			/**
			 * @default [
			 *       50,
			 *       30,
			 *       20
			 *     ]
			 */
			shares?: number[];
			starts_at?: string | null;
			/** @default 300 */
			break_seconds?: number;
		};
		/** @description `recipient` is a player's name or id. Only he and you can read the `note`. */
		NewTransfer: {
			recipient: string;
			/** @example 2.5 */
			amount: string | number;
			note?: string | null;
		};
		NewWithdrawal: {
			/** @example 2.5 */
			amount: string | number;
		};
		/**
		 * @description `link` is a page of this server. He can act `by` a time; a penalty lasts `until` one.
		 *
		 *     `about` is the id of the game, case, tournament or whatever else it is about.
		 */
		Notification: {
			id: string;
			kind: string;
			group: ("game_started" | "report" | "message" | "deadline" | "game_ended" | "seat" | "table" | "tournament" | "court" | "forum" | "penalty" | "coins" | "other") | (string & {});
			/** Format: date-time */
			at: string;
			title: string;
			text: string;
			link: string;
			about: string | null;
			by: string | null;
			until: string | null;
			read: boolean;
		};
		NotificationPage: {
			items: components["schemas"]["Notification"][];
			next: string | null;
		};
		/** @description `mail` is off once he has unsubscribed. `time_zone` is that of the times in a mail. */
		NotificationPreferences: {
			channels: {
				[key: string]: (("app" | "mail" | "push") | (string & {}))[];
			};
			mail: boolean;
			mail_fast_games: boolean;
			time_zone: string;
		};
		/** @description `sends_mail` is whether this server does. `push_key` is its public VAPID key. */
		NotificationSetup: {
			preferences: components["schemas"]["NotificationPreferences"];
			sends_mail: boolean;
			address: string | null;
			unconfirmed_address: string | null;
			push_key: string;
			push_subscriptions: components["schemas"]["PushSubscription"][];
		};
		/** @description The game, tournament or case that coins moved for. */
		Occasion: {
			kind: ("game" | "tournament" | "case") | (string & {});
			id: string;
		};
		OpenedVote: {
			/** @enum {string} */
			vote: "not_guilty" | "warning" | "forfeit" | "suspension" | "ban";
			salt: string;
		};
		/**
		 * @description All that a seat may put on its sheet for `turn`. A vanquished Gothi has none.
		 *
		 *     `gifts` gives the receivers for each Longhouse; he must keep one Longhouse.
		 */
		Options: {
			gothi: string;
			turn: number;
			pot: string;
			kinsmen: {
				[key: string]: components["schemas"]["KinsmenOption"][];
			};
			skald: components["schemas"]["SkaldOption"][];
			gifts: {
				[key: string]: string[];
			};
			pledges: {
				[key: string]: (("contact" | "allies" | "defense_pact") | (string & {}))[];
			};
		};
		/** @description The viewer's own sheet is stored. */
		OrdersAccepted: {
			turn: number;
			sheet: components["schemas"]["Sheet"];
		};
		/** @description The viewer's own sheet is stored. */
		OrdersAcceptedItem: {
			cursor: string;
			/** @constant */
			type: "orders.accepted";
			data: components["schemas"]["OrdersAccepted"];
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
		/** @description A game in which you have a seat. */
		OwnGame: {
			id: string;
			status: string;
			kind: ("standard" | "private" | "staked" | "tournament") | (string & {});
			format: ("immersion" | "serial" | "blitz" | "custom") | (string & {});
			pot: string;
			/** Format: date-time */
			seated_at: string;
		};
		OwnGamePage: {
			items: components["schemas"]["OwnGame"][];
			next: string | null;
		};
		OwnPassword: {
			password: string;
		};
		/** @description All that one Gothi leads against one Longhouse. A berserker's has no companies. */
		Party: {
			leader: string;
			supporters: string[];
			companies: string[];
			strength: number;
		};
		PasswordChange: {
			old_password: string;
			password: string;
		};
		/** @description One thing that holds the clock. `reason` is `vote`, `operator` or `fault`. */
		Pause: {
			reason: string;
			until: string | null;
		};
		/** @description The longest that you will wait. Without it, the longest that the server allows. */
		PauseLength: {
			seconds?: number | null;
		};
		/** @description Whether anyone is for the `motion`, and whether the viewer is. Nobody gets a count. */
		PauseVote: {
			motion: ("pause" | "resume") | (string & {});
			proposed: boolean;
			yours: boolean;
		};
		/** @description It came of a `case`, or else of a moderator's `reason`. A suspension lasts `until` a time. */
		Penalty: {
			id: string;
			kind: ("warning" | "forfeit" | "suspension" | "ban") | (string & {});
			/** Format: date-time */
			imposed_at: string;
			until: string | null;
			lifted_at: string | null;
			case: string | null;
			reason: string | null;
		};
		PenaltyPage: {
			items: components["schemas"]["Penalty"][];
			next: string | null;
		};
		/** @description It can be challenged until `challenge_until`, and is then final if no challenge is open. */
		PendingCheckpoint: {
			number: number;
			/** Format: date-time */
			challenge_until: string;
			open_challenges: number;
		};
		/** @description A player as anyone may know him. `name` is null once he has deleted his account. */
		Person: {
			id: string;
			name: string | null;
			bot: boolean;
		};
		PersonPage: {
			items: components["schemas"]["Person"][];
			next: string | null;
		};
		/** @description The phase has a new end, because time was lost. */
		PhaseExtended: {
			turn: number;
			phase: ("open_comms" | "order_entry" | "reconciliation" | "solitary_analysis") | (string & {});
			/** Format: date-time */
			ends_at: string;
			reason: ("outage" | "pause") | (string & {});
		};
		/** @description The phase has a new end, because time was lost. */
		PhaseExtendedItem: {
			cursor: string;
			/** @constant */
			type: "phase.extended";
			data: components["schemas"]["PhaseExtended"];
		};
		PhaseStarted: {
			turn: number;
			phase: ("open_comms" | "order_entry" | "reconciliation" | "solitary_analysis") | (string & {});
			/** Format: date-time */
			ends_at: string;
		};
		PhaseStartedItem: {
			cursor: string;
			/** @constant */
			type: "phase.started";
			data: components["schemas"]["PhaseStarted"];
		};
		/** @description The length of each phase in seconds. 0 is none. */
		Phases: {
			open_comms: number;
			order_entry: number;
			reconciliation: number;
			solitary_analysis: number;
		};
		/** @description `balance` is `vested` + `unvested`. `queues` has the formats that he waits for. */
		Player: {
			id: string;
			name: string;
			guest: boolean;
			bot: boolean;
			verified: boolean;
			moderator: boolean;
			banned: boolean;
			suspended_until: string | null;
			balance: string;
			vested: string;
			unvested: string;
			games: components["schemas"]["GameSummary"][];
			queues: (("immersion" | "serial" | "blitz" | "custom") | (string & {}))[];
			roll_call: components["schemas"]["RollCall"] | null;
		};
		/** @description What a moderator may know of a player. Nothing in it is about a game. */
		PlayerFile: {
			player: components["schemas"]["Person"];
			guest: boolean;
			verified: boolean;
			moderator: boolean;
			banned: boolean;
			suspended_until: string | null;
		};
		/** @description `rating` and `reliability` (0 to 1) are null until a game counts towards them. */
		PlayerProfile: {
			rating: components["schemas"]["SkillRating"] | null;
			reliability: number | null;
			statistics: components["schemas"]["PlayerStatistics"];
			id: string;
			name: string;
			bot: boolean;
			verified: boolean;
		};
		/** @description Of standard, staked and tournament games. `turns` and `sheets` make his reliability. */
		PlayerStatistics: {
			games: number;
			wins: number;
			draws: number;
			dominations: number;
			vanquished: number;
			left: number;
			substitutions: number;
			captures: number;
			coins_won: string;
			stakes_won: string;
			private_games: number;
			turns: number;
			sheets: number;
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
		/** @description A sandbox's position with every default filled in, and each living Gothi's place in it. */
		PositionOptions: {
			position: components["schemas"]["Position"];
			orders: {
				[key: string]: components["schemas"]["Sheet"];
			};
			stand_ins: string[];
			revision: number;
			options: {
				[key: string]: components["schemas"]["Options"];
			};
			seats: {
				[key: string]: components["schemas"]["SeatView"];
			};
		};
		/** @description `text` is Markdown as it was typed, and not safe as HTML. `markup` is what it comes to. */
		PostContent: {
			text: string;
			markup: components["schemas"]["Markup"][];
		};
		/** @description What is left out stays as it is, and so do the groups that `channels` does not name. */
		PreferenceChanges: {
			/** @default {} */
			channels?: {
				[key: string]: ("app" | "mail" | "push")[];
			};
			mail?: boolean | null;
			mail_fast_games?: boolean | null;
			time_zone?: string | null;
		};
		/** @description A row of the readout. `succeeded` is null for an idle Skald and for a masked Gothi. */
		PrintedOrder: {
			gothi: string | null;
			unit: string;
			order: string;
			succeeded: boolean | null;
		};
		/** @description An RFC 9457 problem. Programs go by `code`; `detail` is for the player. */
		Problem: {
			type: string;
			title: string;
			/** @description The answer's HTTP status. */
			status: number;
			/** @description The cause. A code keeps its meaning, and there will be new ones. */
			code: ("already_brought" | "already_entered" | "already_forfeited" | "already_linked" | "already_seated" | "already_verified" | "api_token" | "bad_confirmation" | "bad_cursor" | "bad_json" | "bad_mail_address" | "bad_name" | "bad_password" | "bad_payment" | "bad_push_endpoint" | "bad_push_keys" | "bad_recovery_code" | "bad_signature" | "bad_token" | "banned" | "body_too_large" | "bot" | "bot_banned" | "cancelled" | "cannot_pay_jury" | "chain_frozen" | "chain_not_ready" | "comm_disrupted" | "comms_closed" | "cross_origin" | "cross_site" | "empty_message" | "entries_closed" | "game_over" | "gives_all" | "guest" | "idempotency_key_reused" | "identity_key_changed" | "identity_used" | "impossible_position" | "insufficient_coins" | "internal_error" | "is_a_moderator" | "issuer_failed" | "late" | "malformed" | "message_too_long" | "name_taken" | "named_twice" | "names_himself" | "no_appeal" | "no_chain" | "no_comm" | "no_evidence" | "no_issuer" | "no_mail" | "no_password" | "no_report" | "no_roll_call" | "no_such_route" | "no_vote" | "no_wallet" | "not_a_guest" | "not_a_juror" | "not_a_member" | "not_a_moderator" | "not_a_party" | "not_an_ally" | "not_an_operator" | "not_ended" | "not_impartial" | "not_seated" | "not_signed_in" | "not_started" | "not_the_author" | "not_the_creator" | "not_the_director" | "not_the_pot" | "not_verified" | "not_vouched_for" | "not_your_pause" | "not_your_voice" | "not_yours" | "note_too_long" | "outside_contact" | "own_file" | "own_longhouse" | "own_name" | "own_tournament" | "own_wallet" | "parked" | "pause_too_long" | "phase_length" | "phase_over" | "post_gone" | "post_too_long" | "rank_too_low" | "seat_lost" | "signature_needed" | "signature_spent" | "stake_size" | "stale_message" | "start_time" | "statement_too_long" | "supports_itself" | "suspended" | "table_full" | "thread_full" | "thread_locked" | "too_few_entrants" | "too_many_account_exports" | "too_many_accounts" | "too_many_bots" | "too_many_cases" | "too_many_changes" | "too_many_confirmations" | "too_many_exports" | "too_many_feeds" | "too_many_games" | "too_many_lines" | "too_many_messages" | "too_many_minting_games" | "too_many_mutes" | "too_many_pauses" | "too_many_posts" | "too_many_recoveries" | "too_many_recovery_mails" | "too_many_revisions" | "too_many_sheets" | "too_many_sign_ins" | "too_many_subscriptions" | "too_many_substitutions" | "too_many_tokens" | "too_many_tournaments" | "too_many_transfers" | "too_many_verifications" | "too_many_votes" | "too_many_wallet_changes" | "too_much_markup" | "tournament_full" | "tournament_over" | "tournament_size" | "unavailable" | "under_penalty" | "unfinished_games" | "unknown_board" | "unknown_bot" | "unknown_case" | "unknown_game" | "unknown_line" | "unknown_link" | "unknown_name" | "unknown_penalty" | "unknown_player" | "unknown_post" | "unknown_revision" | "unknown_round" | "unknown_season" | "unknown_thread" | "unknown_time_zone" | "unknown_token" | "unknown_tournament" | "unknown_vacancy" | "unknown_verification" | "unreliable" | "unsettled" | "vacancy_closed" | "vanquished" | "wallet_taken" | "window_closed" | "wrong_invite" | "wrong_method" | "wrong_password" | "wrong_reveal" | "wrong_stage" | "wrong_turn") | (string & {});
			/** @description What went wrong and what to do, in English that may change. */
			detail: string;
		};
		/** @description A wallet's leaf in one checkpoint. `signature` is over `signed`, which covers `spent`. */
		Proof: {
			checkpoint: number;
			balance: string;
			withdrawal: string;
			spent: string;
			signed: string | null;
			signature: string | null;
			siblings: components["schemas"]["Sibling"][];
		};
		/**
		 * @description All that a wallet needs to get its coins with no server. Saved, it is a proof file.
		 *
		 *     `proofs` has the pending checkpoint's, the last final one's, and each unclaimed withdrawal's.
		 */
		Proofs: {
			/** @constant */
			format: "gothi.proofs.v1";
			chain_id: number;
			contract: string;
			wallet: string;
			proofs: components["schemas"]["Proof"][];
			withdrawals: components["schemas"]["Withdrawal"][];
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
		/** @description A Comm in which a puppeteer writes as his puppet. */
		PuppetComm: {
			partner: string;
			disrupted: boolean;
		};
		/** @description What a puppeteer has of his puppet. */
		PuppetView: {
			gothi: string;
			comms: components["schemas"]["PuppetComm"][];
		};
		/** @description If you help to vanquish this Gothi, hide his fall and speak as him for a turn. */
		Puppeth: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "puppeth";
			gothi: string;
		};
		PushKeys: {
			p256dh: string;
			auth: string;
		};
		/** @description `id` is the first 24 hex digits of the endpoint's SHA-256, and `host` is its host. */
		PushSubscription: {
			id: string;
			host: string;
			/** Format: date-time */
			subscribed_at: string;
		};
		/** @description `hour` is when a Serial game's Open Comms starts, in UTC: 10 unless you say. */
		QueueChoice: {
			/**
			 * @default blitz
			 * @enum {string}
			 */
			format?: "immersion" | "serial" | "blitz";
			hour?: number | null;
		};
		Queued: {
			format: ("immersion" | "serial" | "blitz" | "custom") | (string & {});
			hour: number | null;
		};
		RatingPoint: {
			/** Format: date-time */
			at: string;
			rating: number;
		};
		Readiness: {
			/** @enum {string} */
			phase: "open_comms" | "order_entry" | "reconciliation" | "solitary_analysis";
		};
		/** @description Those with these `ids`, and all whose `at` is no later than `through`. */
		ReadingMarks: {
			/** @default [] */
			ids?: string[];
			through?: string | null;
		};
		/** @description Learn how a Gothi's talk is shared among his Comms. */
		Recon: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "recon";
			gothi: string;
		};
		/** @description Equals share a rank. `games` and `turns` are his in the book's season, or of all time. */
		RecordLine: {
			rank: number;
			player: components["schemas"]["Person"];
			value: string;
			games: number;
			turns: number;
		};
		RecordLinePage: {
			items: components["schemas"]["RecordLine"][];
			next: string | null;
		};
		/** @description `code` is what follows the # of a link or, with a `name`, the code that you wrote down. */
		Recovery: {
			name?: string | null;
			code: string;
			password: string;
		};
		/** @description With the account's name, it sets a new password, once. It is never shown again. */
		RecoveryCode: {
			code: string;
		};
		/** @description The Saga Times of one turn: the same for every player and spectator. */
		Report: {
			headline: string;
			articles: components["schemas"]["Article"][];
			op_ed: components["schemas"]["Article"];
			readout: string[];
			orders: components["schemas"]["PrintedOrder"][];
			figures: components["schemas"]["Figure"][];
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
			transcripts: components["schemas"]["Transcript"][];
		};
		ReportPublished: {
			turn: number;
			headline: string;
		};
		ReportPublishedItem: {
			cursor: string;
			/** @constant */
			type: "report.published";
			data: components["schemas"]["ReportPublished"];
		};
		/** @description A table asks whether you are there. `game` is null if it is the queue's. */
		RollCall: {
			format: ("immersion" | "serial" | "blitz" | "custom") | (string & {});
			hour: number | null;
			game: string | null;
			/** Format: date-time */
			ends_at: string;
			answered: boolean;
			present: number;
		};
		/** @description One entrant's round. With no `game` he had a `bye`, or else no part in it. */
		RoundScore: {
			game: string | null;
			bye: boolean;
			points: string;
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
		/** @description The start of a turn and its orders, as `gothi resolve` reads them. Every key is optional. */
		SandboxPosition: {
			/**
			 * @default [
			 *       "Aud",
			 *       "Egil",
			 *       "Gudrid",
			 *       "Gunnar",
			 *       "Hallgerd",
			 *       "Njal",
			 *       "Thord"
			 *     ]
			 */
			gothi?: string[];
			/** @default saga */
			seed?: string;
			/** @default 1 */
			turn?: number;
			/**
			 * @default 7
			 * @example 2.5
			 */
			pot?: string | number;
			/**
			 * @default {
			 *       "elite_points": 3,
			 *       "silent_limit": 3,
			 *       "turn_limit": 60,
			 *       "absence_limit": 2
			 *     }
			 */
			ruleset?: components["schemas"]["WrittenRuleset"];
			/** @default {} */
			longhouses?: {
				[key: string]: components["schemas"]["WrittenLonghouse"];
			};
			/** @default [] */
			comms?: components["schemas"]["WrittenComm"][];
			/** @default {} */
			known?: {
				[key: string]: [
					string,
					string
				][];
			};
			/** @default {} */
			points?: {
				[key: string]: components["schemas"]["WrittenPoints"];
			};
			/** @default {} */
			pledges?: {
				[key: string]: {
					[key: string]: "contact" | "allies" | "defense_pact";
				};
			};
			/** @default [] */
			disrupted?: [
				string,
				string
			][];
			/** @default {} */
			taps?: {
				[key: string]: [
					string,
					string
				];
			};
			/** @default {} */
			puppets?: {
				[key: string]: string;
			};
			/** @default {} */
			ruses?: {
				[key: string]: components["schemas"]["WrittenRuse"];
			};
			/** @default 0 */
			silent_turns?: number;
			/** @default {} */
			orders?: {
				[key: string]: components["schemas"]["SheetInput"];
			};
			/** @default [] */
			stand_ins?: string[];
			/** @default 1 */
			revision?: number;
		};
		/** @description The SHA-256, in hex, of `CASE|PLAYER|VOTE|SALT`. */
		SealedVote: {
			commitment: string;
		};
		/** @description Its id is its first month, such as `2026-10`. Once it is `closed`, it has its champions. */
		Season: {
			id: string;
			/** Format: date-time */
			starts_at: string;
			/** Format: date-time */
			ends_at: string;
			closed: boolean;
		};
		SeasonPage: {
			items: components["schemas"]["Season"][];
			next: string | null;
		};
		/** @description The last item of a leaver's feed of his seat. The spectators' feed follows it. */
		SeatLost: {
			gothi: string;
			turn: number;
			missed_turns: number;
		};
		/** @description The last item of a leaver's feed of his seat. The spectators' feed follows it. */
		SeatLostItem: {
			cursor: string;
			/** @constant */
			type: "seat.lost";
			data: components["schemas"]["SeatLost"];
		};
		/** @description The viewer's seat is open to substitutes. A sheet keeps it. */
		SeatOffered: {
			missed_turns: number;
		};
		/** @description The viewer's seat is open to substitutes. A sheet keeps it. */
		SeatOfferedItem: {
			cursor: string;
			/** @constant */
			type: "seat.offered";
			data: components["schemas"]["SeatOffered"];
		};
		/** @description Here the seat passed to a substitute. What came before, a leaver was told. */
		SeatTakenOver: {
			turn: number;
		};
		/** @description Here the seat passed to a substitute. What came before, a leaver was told. */
		SeatTakenOverItem: {
			cursor: string;
			/** @constant */
			type: "seat.taken_over";
			data: components["schemas"]["SeatTakenOver"];
		};
		/** @description What only this Gothi sees. `known` lists the Comms between others that he knows. */
		SeatView: {
			gothi: string;
			living: boolean;
			points: components["schemas"]["Points"];
			ranks: (("peacemaker" | "ghost" | "hero") | (string & {}))[];
			comms: components["schemas"]["CommView"][];
			known: [
				string,
				string
			][];
			tap: [
				string,
				string
			] | null;
			puppet: components["schemas"]["PuppetView"] | null;
			hidden_falls: components["schemas"]["HiddenFall"][];
		};
		Seated: {
			id: string;
		};
		Session: {
			token: string;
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
		/** @description One Gothi's orders for one turn. `kinsmen` is keyed by company, `gifts` by Longhouse. */
		SheetInput: {
			/** @default {} */
			kinsmen?: {
				[key: string]: components["schemas"]["Assault"] | components["schemas"]["Defend"] | components["schemas"]["Support"];
			};
			skald?: (components["schemas"]["Contact"] | components["schemas"]["Survey"] | components["schemas"]["Denounce"] | components["schemas"]["Leak"] | components["schemas"]["SueForPeaceInput"] | components["schemas"]["Enjoin"] | components["schemas"]["Bind"] | components["schemas"]["Mask"] | components["schemas"]["Disrupt"] | components["schemas"]["Recon"] | components["schemas"]["Intercept"] | components["schemas"]["Harvest"] | components["schemas"]["Tap"] | components["schemas"]["Hedge"] | components["schemas"]["Stretch"] | components["schemas"]["Berserker"] | components["schemas"]["Puppeth"]) | null;
			/** @default {} */
			gifts?: {
				[key: string]: string;
			};
			/** @default {} */
			pledges?: {
				[key: string]: "contact" | "allies" | "defense_pact";
			};
		};
		/** @description A Gothi's own sheet and how it fared. It gives no reason, which could tell a secret. */
		SheetResult: {
			turn: number;
			sheet: components["schemas"]["Sheet"] | null;
			kinsmen: {
				[key: string]: boolean;
			};
			skald: boolean | null;
		};
		/** @description A node beside a leaf's way to the root: its hash, and the sums of the leaves under it. */
		Sibling: {
			hash: string;
			balances: string;
			withdrawals: string;
		};
		/** @description A row of the Skald table. `rank` is the one that the order needs, if any. */
		SkaldEntry: {
			order: string;
			tree: ("diplomat" | "spy" | "battlelord") | (string & {});
			rank: ("peacemaker" | "ghost" | "hero") | (string & {}) | null;
			points: number;
			summary: string;
		};
		SkaldEntryPage: {
			items: components["schemas"]["SkaldEntry"][];
			next: string | null;
		};
		/** @description An order that a Skald may be given, with its blanks. */
		SkaldOption: {
			order: string;
			tree: ("diplomat" | "spy" | "battlelord") | (string & {});
			rank: ("peacemaker" | "ghost" | "hero") | (string & {}) | null;
			points: number;
			summary: string;
			suborders: {
				[key: string]: components["schemas"]["Suborder"];
			};
		};
		/** @description A Skald's order by name, without its suborders. */
		SkaldReadout: {
			order: string;
			succeeded: boolean;
		};
		/**
		 * @description `value` is 1000 + 10 (`mu` - 3 `sigma`). `history` has his last 100 ratings, oldest first.
		 *
		 *     `rank` is his in the book of all time. He has none while the rating is `provisional`.
		 */
		SkillRating: {
			value: number;
			mu: number;
			sigma: number;
			games: number;
			provisional: boolean;
			peak: number;
			rank: number | null;
			history: components["schemas"]["RatingPoint"][];
		};
		/** @description `total` is the wallet's `spent` plus what it will spend, and `signature` is by EIP-712. */
		Spending: {
			/** @example 2.5 */
			total: string | number;
			signature: string;
		};
		/** @description A player's coins in the escrow of what is not decided yet. */
		Stake: {
			about: components["schemas"]["Occasion"];
			amount: string;
		};
		StakePage: {
			items: components["schemas"]["Stake"][];
			next: string | null;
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
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "stretch";
			/** @enum {string} */
			action: "assault" | "support";
			longhouse: string;
		};
		/**
		 * @description One blank of an order. `pick` says how many of `choices` fill it.
		 *
		 *     `amounts` is a mapping from some of the choices to amounts that add up to the pot.
		 */
		Suborder: {
			pick: ("one" | "two" | "any" | "amounts") | (string & {});
			choices: string[];
		};
		/** @description End the game, if all the living name the same split and every company Defends. */
		SueForPeace: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "sue_for_peace";
			allocation: {
				[key: string]: string;
			};
		};
		/** @description End the game, if all the living name the same split and every company Defends. */
		SueForPeaceInput: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "sue_for_peace";
			allocation: {
				[key: string]: string | number;
			};
		};
		/**
		 * @description `total` is `minted` less `burned`, and also the sum of the other five amounts.
		 *
		 *     `contract` is null on a server with no chain.
		 */
		Supply: {
			minted: string;
			burned: string;
			total: string;
			vested: string;
			unvested: string;
			in_escrow: string;
			developers: string;
			on_chain: string;
			contract: components["schemas"]["Contract"] | null;
		};
		/** @description Join another company, if it does that very thing at that very Longhouse. */
		Support: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "support";
			company: string;
			/** @enum {string} */
			action: "assault" | "defend";
			longhouse: string;
		};
		/** @description Learn the ends of two Comms that you do not know. */
		Survey: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "survey";
		};
		/** @description A new table. Whoever has its `invite` can take a seat. */
		Table: {
			id: string;
			invite: string;
		};
		/** @description Read a Comm live through the next turn, if you guess its ends' relationship. */
		Tap: {
			/**
			 * @description discriminator enum property added by openapi-typescript
			 * @enum {string}
			 */
			order: "tap";
			between: [
				string,
				string
			];
			/** @enum {string} */
			relationship: "contact" | "allies" | "defense_pact";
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
		/** @description What is left out stays as it is. */
		ThreadChanges: {
			board?: string | null;
			locked?: boolean | null;
			pinned?: boolean | null;
		};
		/**
		 * @description `round` is the last that was drawn, and `rounds` leaves out the `final`.
		 *
		 *     `name` is null once it is erased. Only the director is shown the `invite`. `trophies` is null until the start.
		 */
		Tournament: {
			id: string;
			name: string | null;
			description: string | null;
			director: components["schemas"]["Person"];
			status: ("open" | "running" | "finished" | "cancelled") | (string & {});
			cancelled_because: ("choice" | "too_few" | "expired" | "no_result" | "moderator") | (string & {}) | null;
			terms: components["schemas"]["Terms"];
			open: boolean;
			open_names: boolean;
			stake: string | null;
			pot: string;
			shares: number[];
			trophies: boolean | null;
			entrants: number;
			max_entrants: number;
			rounds: number;
			final: boolean;
			round: number;
			break_seconds: number;
			starts_at: string | null;
			/** Format: date-time */
			closes_at: string;
			next_round_at: string | null;
			ended_at: string | null;
			invite: string | null;
			you: components["schemas"]["TournamentEntry"] | null;
		};
		/** @description The viewer's own. `game` and `bye` are of the round that is being played. */
		TournamentEntry: {
			standing: components["schemas"]["TournamentStanding"];
			game: string | null;
			bye: boolean;
		};
		TournamentPage: {
			items: components["schemas"]["Tournament"][];
			next: string | null;
		};
		/** @description `player` is null for a bot. If he was `replaced`, a bot has the seat now. */
		TournamentSeat: {
			gothi: string;
			player: components["schemas"]["Person"] | null;
			replaced: boolean;
			points: string | null;
		};
		/** @description An entrant, as of the last round that is over. Until then, or if `out`, he has no `place`. */
		TournamentStanding: {
			player: components["schemas"]["Person"];
			place: number | null;
			points: string;
			rounds: components["schemas"]["RoundScore"][];
			out: ("choice" | "absent" | "ineligible") | (string & {}) | null;
			prize: string;
			trophy: boolean;
		};
		TournamentStandingPage: {
			items: components["schemas"]["TournamentStanding"][];
			next: string | null;
		};
		/** @description `seats` is empty until its round is over, unless the tournament has open names. */
		TournamentTable: {
			tournament: string;
			round: number;
			number: number;
			final: boolean;
			game: string;
			ending: string | null;
			seats: components["schemas"]["TournamentSeat"][];
		};
		TournamentTablePage: {
			items: components["schemas"]["TournamentTable"][];
			next: string | null;
		};
		/** @description A Comm as a Report prints it. A very long one goes on from `next`. */
		Transcript: {
			between: [
				string,
				string
			];
			lines: components["schemas"]["Message"][];
			next: string | null;
		};
		/** @description One for a `tournament` or a `season` says which it is `about`, and his `place`. */
		Trophy: {
			kind: string;
			title: string;
			description: string;
			/** Format: date-time */
			earned_at: string;
			about: string | null;
			place: number | null;
		};
		TrophyPage: {
			items: components["schemas"]["Trophy"][];
			next: string | null;
		};
		/** @description An item of a type that is newer than this document. Keep its `cursor`, and pass it by. */
		UnknownItem: {
			cursor: string;
			type: "(newer)";
			data: {
				[key: string]: unknown;
			};
		};
		/** @description The count stops at 100. */
		UnreadNotifications: {
			count: number;
		};
		/** @description A seat that waits for a substitute. Its game, its turn and its Gothi are for its taker. */
		Vacancy: {
			id: string;
			kind: ("standard" | "private" | "staked" | "tournament") | (string & {});
			format: ("immersion" | "serial" | "blitz" | "custom") | (string & {});
			phases: components["schemas"]["Phases"];
			hour: number | null;
		};
		VacancyPage: {
			items: components["schemas"]["Vacancy"][];
			next: string | null;
		};
		/** @description Send the browser to `url`. It comes back to /account/verification. */
		VerificationStart: {
			url: string;
		};
		/** @description What has become of some winnings. `case` is the one that holds them, or that took them. */
		Vesting: {
			status: ("vesting" | "held" | "vested" | "forfeited") | (string & {});
			/** Format: date-time */
			at: string;
			case: string | null;
		};
		/** @description Whom the server takes the caller for. `player` is null for a spectator. */
		Visitor: {
			player: string | null;
		};
		/** @description A pause, or its end, was proposed or is so no more; or the viewer's own vote changed. */
		VoteChanged: {
			motion: ("pause" | "resume") | (string & {});
			proposed: boolean;
			yours: boolean;
		};
		/** @description A pause, or its end, was proposed or is so no more; or the viewer's own vote changed. */
		VoteChangedItem: {
			cursor: string;
			/** @constant */
			type: "vote.changed";
			data: components["schemas"]["VoteChanged"];
		};
		/** @description The viewer's seat at a table that has not started. The queue's has no `invite`. */
		WaitingSeat: {
			invite: string | null;
			creator: boolean;
		};
		/**
		 * @description `balance` is `vested` + `unvested`, and `held` is the part of `unvested` under a case.
		 *
		 *     `at_stake` is in escrows, and no part of the balance. `contract` is null on a server with no chain, and `link` until a wallet is linked.
		 */
		Wallet: {
			balance: string;
			vested: string;
			unvested: string;
			held: string;
			at_stake: string;
			next_vests_at: string | null;
			contract: components["schemas"]["Contract"] | null;
			link: components["schemas"]["Link"] | null;
		};
		WalletToLink: {
			address: string;
		};
		/** @description Coins on their way to a wallet. A `claimable` one has its proof among the `proofs`. */
		Withdrawal: {
			checkpoint: number;
			amount: string;
			status: ("waiting" | "pending" | "claimable") | (string & {});
		};
		WrittenComm: {
			between: [
				string,
				string
			];
			/** @default 0 */
			lines?: number;
			/** @default 0 */
			earlier_lines?: number;
		};
		/** @description Without `owner` its namesake holds it, and with null it is vacant. */
		WrittenLonghouse: {
			owner?: string | null;
			/** @default false */
			compromised?: boolean;
		};
		WrittenPoints: {
			/** @default 0 */
			diplomat?: number;
			/** @default 0 */
			spy?: number;
			/** @default 0 */
			battlelord?: number;
		};
		/** @description A number that is left out has its default. */
		WrittenRuleset: {
			/** @default 3 */
			elite_points?: number;
			/** @default 3 */
			silent_limit?: number;
			/** @default 60 */
			turn_limit?: number;
			/** @default 2 */
			absence_limit?: number;
		};
		WrittenRuse: {
			longhouse: string;
			/** @default false */
			was_compromised?: boolean;
			captor: string;
			/** @default [] */
			insiders?: string[];
		};
		/** @description The viewer's own seat. `sheet` and `ready` are those of the turn being played. */
		You: {
			gothi: string;
			living: boolean;
			points: components["schemas"]["Points"];
			ranks: (("peacemaker" | "ghost" | "hero") | (string & {}))[];
			comms: components["schemas"]["CommView"][];
			known: [
				string,
				string
			][];
			tap: [
				string,
				string
			] | null;
			puppet: components["schemas"]["PuppetView"] | null;
			hidden_falls: components["schemas"]["HiddenFall"][];
			sheet: components["schemas"]["Sheet"] | null;
			ready: (("open_comms" | "order_entry" | "reconciliation" | "solitary_analysis") | (string & {}))[];
			last_result: components["schemas"]["SheetResult"] | null;
			muted: string[];
			missed_turns: number;
			offered: boolean;
			vote: components["schemas"]["PauseVote"];
		};
	};
	responses: {
		/** @description Refused. `code` says why. */
		Refused: {
			headers: {
				/** @description Seconds to wait, if that will help. */
				"Retry-After"?: number;
				[name: string]: unknown;
			};
			content: {
				"application/problem+json": components["schemas"]["Problem"];
			};
		};
		/** @description Not done, or not known to be. Try again, with the same key. */
		Failed: {
			headers: {
				/** @description Seconds to wait, if that will help. */
				"Retry-After"?: number;
				[name: string]: unknown;
			};
			content: {
				"application/problem+json": components["schemas"]["Problem"];
			};
		};
	};
	parameters: {
		/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
		IdempotencyKey: string;
	};
	requestBodies: never;
	headers: never;
	pathItems: never;
}
export type AcceptedSheet = components['schemas']['AcceptedSheet'];
export type AccountDetails = components['schemas']['AccountDetails'];
export type AccountExport = components['schemas']['AccountExport'];
export type ApiToken = components['schemas']['ApiToken'];
export type ApiTokenPage = components['schemas']['ApiTokenPage'];
export type ApiTokenRequest = components['schemas']['ApiTokenRequest'];
export type Article = components['schemas']['Article'];
export type Assault = components['schemas']['Assault'];
export type Battle = components['schemas']['Battle'];
export type Berserker = components['schemas']['Berserker'];
export type Bind = components['schemas']['Bind'];
export type BoardUpdated = components['schemas']['BoardUpdated'];
export type BoardUpdatedItem = components['schemas']['BoardUpdatedItem'];
export type BotAccount = components['schemas']['BotAccount'];
export type BotAccountPage = components['schemas']['BotAccountPage'];
export type BotRequest = components['schemas']['BotRequest'];
export type CaseBallot = components['schemas']['CaseBallot'];
export type CaseComplaint = components['schemas']['CaseComplaint'];
export type CaseLine = components['schemas']['CaseLine'];
export type CaseLinePage = components['schemas']['CaseLinePage'];
export type CaseRound = components['schemas']['CaseRound'];
export type CaseRuling = components['schemas']['CaseRuling'];
export type CaseSignal = components['schemas']['CaseSignal'];
export type CaseStep = components['schemas']['CaseStep'];
export type CaseSummary = components['schemas']['CaseSummary'];
export type CaseSummaryPage = components['schemas']['CaseSummaryPage'];
export type Chain = components['schemas']['Chain'];
export type ChargeAnswer = components['schemas']['ChargeAnswer'];
export type CitedLine = components['schemas']['CitedLine'];
export type Comm = components['schemas']['Comm'];
export type CommView = components['schemas']['CommView'];
export type Contact = components['schemas']['Contact'];
export type Contract = components['schemas']['Contract'];
export type CourtCase = components['schemas']['CourtCase'];
export type CourtTerms = components['schemas']['CourtTerms'];
export type Credentials = components['schemas']['Credentials'];
export type CustomPhases = components['schemas']['CustomPhases'];
export type Defend = components['schemas']['Defend'];
export type Denounce = components['schemas']['Denounce'];
export type Disrupt = components['schemas']['Disrupt'];
export type EditedPost = components['schemas']['EditedPost'];
export type Ending = components['schemas']['Ending'];
export type Enjoin = components['schemas']['Enjoin'];
export type Farewell = components['schemas']['Farewell'];
export type FeedItem = components['schemas']['FeedItem'];
export type FeedPage = components['schemas']['FeedPage'];
export type Figure = components['schemas']['Figure'];
export type ForgottenAccount = components['schemas']['ForgottenAccount'];
export type ForumBoard = components['schemas']['ForumBoard'];
export type ForumBoardPage = components['schemas']['ForumBoardPage'];
export type ForumHit = components['schemas']['ForumHit'];
export type ForumHitPage = components['schemas']['ForumHitPage'];
export type ForumPost = components['schemas']['ForumPost'];
export type ForumPostPage = components['schemas']['ForumPostPage'];
export type ForumReport = components['schemas']['ForumReport'];
export type ForumReportPage = components['schemas']['ForumReportPage'];
export type ForumThread = components['schemas']['ForumThread'];
export type ForumThreadPage = components['schemas']['ForumThreadPage'];
export type Game = components['schemas']['Game'];
export type GameCoins = components['schemas']['GameCoins'];
export type GameEnded = components['schemas']['GameEnded'];
export type GameEndedItem = components['schemas']['GameEndedItem'];
export type GamePaused = components['schemas']['GamePaused'];
export type GamePausedItem = components['schemas']['GamePausedItem'];
export type GameResult = components['schemas']['GameResult'];
export type GameResultPage = components['schemas']['GameResultPage'];
export type GameResumed = components['schemas']['GameResumed'];
export type GameResumedItem = components['schemas']['GameResumedItem'];
export type GameStarted = components['schemas']['GameStarted'];
export type GameStartedItem = components['schemas']['GameStartedItem'];
export type GameSummary = components['schemas']['GameSummary'];
export type Gathering = components['schemas']['Gathering'];
export type Gift = components['schemas']['Gift'];
export type Grant = components['schemas']['Grant'];
export type Harvest = components['schemas']['Harvest'];
export type Health = components['schemas']['Health'];
export type Hedge = components['schemas']['Hedge'];
export type HiddenFall = components['schemas']['HiddenFall'];
export type Intel = components['schemas']['Intel'];
export type IntelDelivered = components['schemas']['IntelDelivered'];
export type IntelDeliveredItem = components['schemas']['IntelDeliveredItem'];
export type IntelLine = components['schemas']['IntelLine'];
export type IntelPage = components['schemas']['IntelPage'];
export type Intercept = components['schemas']['Intercept'];
export type Invitation = components['schemas']['Invitation'];
export type IssuerAnswer = components['schemas']['IssuerAnswer'];
export type JuryTicket = components['schemas']['JuryTicket'];
export type KinsmenOption = components['schemas']['KinsmenOption'];
export type KinsmenReadout = components['schemas']['KinsmenReadout'];
export type Leak = components['schemas']['Leak'];
export type LedgerEntry = components['schemas']['LedgerEntry'];
export type LedgerEntryPage = components['schemas']['LedgerEntryPage'];
export type LineCitation = components['schemas']['LineCitation'];
export type Link = components['schemas']['Link'];
export type LinkMessage = components['schemas']['LinkMessage'];
export type LinkSignature = components['schemas']['LinkSignature'];
export type LiveGame = components['schemas']['LiveGame'];
export type LiveGamePage = components['schemas']['LiveGamePage'];
export type LobbyQueue = components['schemas']['LobbyQueue'];
export type LobbyQueuePage = components['schemas']['LobbyQueuePage'];
export type LobbyTable = components['schemas']['LobbyTable'];
export type LobbyTablePage = components['schemas']['LobbyTablePage'];
export type Longhouse = components['schemas']['Longhouse'];
export type LostSeat = components['schemas']['LostSeat'];
export type MailAddressConfirmation = components['schemas']['MailAddressConfirmation'];
export type March = components['schemas']['March'];
export type Markup = components['schemas']['Markup'];
export type Mask = components['schemas']['Mask'];
export type Message = components['schemas']['Message'];
export type MessageDelivered = components['schemas']['MessageDelivered'];
export type MessageDeliveredItem = components['schemas']['MessageDeliveredItem'];
export type MessagePage = components['schemas']['MessagePage'];
export type ModeratorAct = components['schemas']['ModeratorAct'];
export type ModeratorActPage = components['schemas']['ModeratorActPage'];
export type MutesChanged = components['schemas']['MutesChanged'];
export type MutesChangedItem = components['schemas']['MutesChangedItem'];
export type NewApiToken = components['schemas']['NewApiToken'];
export type NewCase = components['schemas']['NewCase'];
export type NewForumReport = components['schemas']['NewForumReport'];
export type NewGame = components['schemas']['NewGame'];
export type NewMailAddress = components['schemas']['NewMailAddress'];
export type NewMessage = components['schemas']['NewMessage'];
export type NewPenalty = components['schemas']['NewPenalty'];
export type NewPlayer = components['schemas']['NewPlayer'];
export type NewPost = components['schemas']['NewPost'];
export type NewPushSubscription = components['schemas']['NewPushSubscription'];
export type NewThread = components['schemas']['NewThread'];
export type NewTournament = components['schemas']['NewTournament'];
export type NewTransfer = components['schemas']['NewTransfer'];
export type NewWithdrawal = components['schemas']['NewWithdrawal'];
export type Notification = components['schemas']['Notification'];
export type NotificationPage = components['schemas']['NotificationPage'];
export type NotificationPreferences = components['schemas']['NotificationPreferences'];
export type NotificationSetup = components['schemas']['NotificationSetup'];
export type Occasion = components['schemas']['Occasion'];
export type OpenedVote = components['schemas']['OpenedVote'];
export type Options = components['schemas']['Options'];
export type OrdersAccepted = components['schemas']['OrdersAccepted'];
export type OrdersAcceptedItem = components['schemas']['OrdersAcceptedItem'];
export type Outcome = components['schemas']['Outcome'];
export type OwnGame = components['schemas']['OwnGame'];
export type OwnGamePage = components['schemas']['OwnGamePage'];
export type OwnPassword = components['schemas']['OwnPassword'];
export type Party = components['schemas']['Party'];
export type PasswordChange = components['schemas']['PasswordChange'];
export type Pause = components['schemas']['Pause'];
export type PauseLength = components['schemas']['PauseLength'];
export type PauseVote = components['schemas']['PauseVote'];
export type Penalty = components['schemas']['Penalty'];
export type PenaltyPage = components['schemas']['PenaltyPage'];
export type PendingCheckpoint = components['schemas']['PendingCheckpoint'];
export type Person = components['schemas']['Person'];
export type PersonPage = components['schemas']['PersonPage'];
export type PhaseExtended = components['schemas']['PhaseExtended'];
export type PhaseExtendedItem = components['schemas']['PhaseExtendedItem'];
export type PhaseStarted = components['schemas']['PhaseStarted'];
export type PhaseStartedItem = components['schemas']['PhaseStartedItem'];
export type Phases = components['schemas']['Phases'];
export type Player = components['schemas']['Player'];
export type PlayerFile = components['schemas']['PlayerFile'];
export type PlayerProfile = components['schemas']['PlayerProfile'];
export type PlayerStatistics = components['schemas']['PlayerStatistics'];
export type Points = components['schemas']['Points'];
export type Position = components['schemas']['Position'];
export type PositionOptions = components['schemas']['PositionOptions'];
export type PostContent = components['schemas']['PostContent'];
export type PreferenceChanges = components['schemas']['PreferenceChanges'];
export type PrintedOrder = components['schemas']['PrintedOrder'];
export type Problem = components['schemas']['Problem'];
export type Proof = components['schemas']['Proof'];
export type Proofs = components['schemas']['Proofs'];
export type PublicBattle = components['schemas']['PublicBattle'];
export type PublicParty = components['schemas']['PublicParty'];
export type Publication = components['schemas']['Publication'];
export type PuppetComm = components['schemas']['PuppetComm'];
export type PuppetView = components['schemas']['PuppetView'];
export type Puppeth = components['schemas']['Puppeth'];
export type PushKeys = components['schemas']['PushKeys'];
export type PushSubscription = components['schemas']['PushSubscription'];
export type QueueChoice = components['schemas']['QueueChoice'];
export type Queued = components['schemas']['Queued'];
export type RatingPoint = components['schemas']['RatingPoint'];
export type Readiness = components['schemas']['Readiness'];
export type ReadingMarks = components['schemas']['ReadingMarks'];
export type Recon = components['schemas']['Recon'];
export type RecordLine = components['schemas']['RecordLine'];
export type RecordLinePage = components['schemas']['RecordLinePage'];
export type Recovery = components['schemas']['Recovery'];
export type RecoveryCode = components['schemas']['RecoveryCode'];
export type Report = components['schemas']['Report'];
export type ReportPublished = components['schemas']['ReportPublished'];
export type ReportPublishedItem = components['schemas']['ReportPublishedItem'];
export type RollCall = components['schemas']['RollCall'];
export type RoundScore = components['schemas']['RoundScore'];
export type Ruleset = components['schemas']['Ruleset'];
export type Ruse = components['schemas']['Ruse'];
export type SandboxPosition = components['schemas']['SandboxPosition'];
export type SealedVote = components['schemas']['SealedVote'];
export type Season = components['schemas']['Season'];
export type SeasonPage = components['schemas']['SeasonPage'];
export type SeatLost = components['schemas']['SeatLost'];
export type SeatLostItem = components['schemas']['SeatLostItem'];
export type SeatOffered = components['schemas']['SeatOffered'];
export type SeatOfferedItem = components['schemas']['SeatOfferedItem'];
export type SeatTakenOver = components['schemas']['SeatTakenOver'];
export type SeatTakenOverItem = components['schemas']['SeatTakenOverItem'];
export type SeatView = components['schemas']['SeatView'];
export type Seated = components['schemas']['Seated'];
export type Session = components['schemas']['Session'];
export type Share = components['schemas']['Share'];
export type Sheet = components['schemas']['Sheet'];
export type SheetInput = components['schemas']['SheetInput'];
export type SheetResult = components['schemas']['SheetResult'];
export type Sibling = components['schemas']['Sibling'];
export type SkaldEntry = components['schemas']['SkaldEntry'];
export type SkaldEntryPage = components['schemas']['SkaldEntryPage'];
export type SkaldOption = components['schemas']['SkaldOption'];
export type SkaldReadout = components['schemas']['SkaldReadout'];
export type SkillRating = components['schemas']['SkillRating'];
export type Spending = components['schemas']['Spending'];
export type Stake = components['schemas']['Stake'];
export type StakePage = components['schemas']['StakePage'];
export type Statistics = components['schemas']['Statistics'];
export type Stretch = components['schemas']['Stretch'];
export type Suborder = components['schemas']['Suborder'];
export type SueForPeace = components['schemas']['SueForPeace'];
export type SueForPeaceInput = components['schemas']['SueForPeaceInput'];
export type Supply = components['schemas']['Supply'];
export type Support = components['schemas']['Support'];
export type Survey = components['schemas']['Survey'];
export type Table = components['schemas']['Table'];
export type Tap = components['schemas']['Tap'];
export type Terms = components['schemas']['Terms'];
export type ThreadChanges = components['schemas']['ThreadChanges'];
export type Tournament = components['schemas']['Tournament'];
export type TournamentEntry = components['schemas']['TournamentEntry'];
export type TournamentPage = components['schemas']['TournamentPage'];
export type TournamentSeat = components['schemas']['TournamentSeat'];
export type TournamentStanding = components['schemas']['TournamentStanding'];
export type TournamentStandingPage = components['schemas']['TournamentStandingPage'];
export type TournamentTable = components['schemas']['TournamentTable'];
export type TournamentTablePage = components['schemas']['TournamentTablePage'];
export type Transcript = components['schemas']['Transcript'];
export type Trophy = components['schemas']['Trophy'];
export type TrophyPage = components['schemas']['TrophyPage'];
export type UnknownItem = components['schemas']['UnknownItem'];
export type UnreadNotifications = components['schemas']['UnreadNotifications'];
export type Vacancy = components['schemas']['Vacancy'];
export type VacancyPage = components['schemas']['VacancyPage'];
export type VerificationStart = components['schemas']['VerificationStart'];
export type Vesting = components['schemas']['Vesting'];
export type Visitor = components['schemas']['Visitor'];
export type VoteChanged = components['schemas']['VoteChanged'];
export type VoteChangedItem = components['schemas']['VoteChangedItem'];
export type WaitingSeat = components['schemas']['WaitingSeat'];
export type Wallet = components['schemas']['Wallet'];
export type WalletToLink = components['schemas']['WalletToLink'];
export type Withdrawal = components['schemas']['Withdrawal'];
export type WrittenComm = components['schemas']['WrittenComm'];
export type WrittenLonghouse = components['schemas']['WrittenLonghouse'];
export type WrittenPoints = components['schemas']['WrittenPoints'];
export type WrittenRuleset = components['schemas']['WrittenRuleset'];
export type WrittenRuse = components['schemas']['WrittenRuse'];
export type You = components['schemas']['You'];
export type ResponseRefused = components['responses']['Refused'];
export type ResponseFailed = components['responses']['Failed'];
export type ParameterIdempotencyKey = components['parameters']['IdempotencyKey'];
export type $defs = Record<string, never>;
export interface operations {
	get_game: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Game"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	cancel_game: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_options: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Options"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	put_orders: {
		parameters: {
			query?: {
				/** @description Also say that you are ready in this phase. */
				ready?: "open_comms" | "order_entry" | "reconciliation" | "solitary_analysis";
			};
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
				/** @description The turn. */
				n: number;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				/**
				 * @example {
				 *       "kinsmen": {
				 *         "Njal": {
				 *           "order": "assault",
				 *           "longhouse": "Thord"
				 *         }
				 *       },
				 *       "skald": {
				 *         "order": "recon",
				 *         "gothi": "Thord"
				 *       }
				 *     }
				 */
				"application/json": components["schemas"]["SheetInput"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["AcceptedSheet"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	put_ready: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
				/** @description The turn. */
				n: number;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				/**
				 * @example {
				 *       "phase": "open_comms"
				 *     }
				 */
				"application/json": components["schemas"]["Readiness"];
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_messages: {
		parameters: {
			query: {
				/** @description The `next` of the page before. */
				after?: string;
				between: string;
			};
			header?: never;
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["MessagePage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	send_message: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				/**
				 * @example {
				 *       "recipient": "Aud",
				 *       "text": "Help me take Thord."
				 *     }
				 */
				"application/json": components["schemas"]["NewMessage"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Message"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	mute: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
				gothi: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	unmute: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
				gothi: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_intel: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["IntelPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_events: {
		parameters: {
			query?: {
				/** @description The last cursor that you have. */
				after?: string;
			};
			header?: {
				/** @description The same. It goes before `after`. */
				"Last-Event-ID"?: string;
			};
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["FeedPage"];
					"text/event-stream": {
						id: string;
						data: string;
					};
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_me: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Player"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_live_games: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["LiveGamePage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	create_game: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody?: {
			content: {
				/**
				 * @example {
				 *       "format": "blitz",
				 *       "bots": 5
				 *     }
				 */
				"application/json": components["schemas"]["NewGame"] | null;
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Table"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	take_seat: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: {
			content: {
				/**
				 * @example {
				 *       "invite": "the table's invite"
				 *     }
				 */
				"application/json": components["schemas"]["Invitation"] | null;
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Seated"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	leave_table: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	find_players: {
		parameters: {
			query: {
				name: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["PersonPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	register: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				/**
				 * @example {
				 *       "name": "Ari",
				 *       "password": "a long secret"
				 *     }
				 */
				"application/json": components["schemas"]["Credentials"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["NewPlayer"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	admit_guest: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["NewPlayer"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	keep_account: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["Credentials"];
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	sign_in: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				/**
				 * @example {
				 *       "name": "Ari",
				 *       "password": "a long secret"
				 *     }
				 */
				"application/json": components["schemas"]["Credentials"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Session"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_visitor: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Visitor"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	sign_out: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_report: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				/** @description The game's id. */
				id: string;
				/** @description The turn. */
				n: number;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Report"];
					"text/html": string;
					"text/markdown": string;
					"text/plain": string;
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_printed_lines: {
		parameters: {
			query: {
				/** @description The `next` of the page before. */
				after?: string;
				between: string;
			};
			header?: never;
			path: {
				/** @description The game's id. */
				id: string;
				/** @description The turn. */
				n: number;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["MessagePage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_log: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/x-ndjson": string;
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	export_games: {
		parameters: {
			query?: {
				since?: string;
				until?: string;
				format?: "immersion" | "serial" | "blitz" | "custom";
				kind?: "standard" | "private" | "staked" | "tournament";
				/** @description A name or an id. */
				player?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/x-ndjson": string;
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_skald_orders: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["SkaldEntryPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	resolve_position: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				/**
				 * @example {
				 *       "orders": {
				 *         "Njal": {
				 *           "skald": {
				 *             "order": "contact"
				 *           }
				 *         }
				 *       }
				 *     }
				 */
				"application/json": components["schemas"]["SandboxPosition"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Outcome"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_position_options: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["SandboxPosition"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["PositionOptions"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	change_password: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["PasswordChange"];
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	make_recovery_code: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["OwnPassword"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["RecoveryCode"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	ask_for_recovery_mail: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["ForgottenAccount"];
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	recover: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["Recovery"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["NewPlayer"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_api_tokens: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ApiTokenPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	make_api_token: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["ApiTokenRequest"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["NewApiToken"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	revoke_api_token: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_bots: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["BotAccountPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	make_bot: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["BotRequest"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["NewPlayer"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	delete_bot: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_account: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["AccountDetails"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	finish_verification: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["IssuerAnswer"];
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	begin_verification: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["VerificationStart"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	export_account: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["AccountExport"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	delete_account: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody?: {
			content: {
				"application/json": components["schemas"]["Farewell"] | null;
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_chain: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Chain"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_proofs: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				/** @description A wallet's address. */
				address: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Proofs"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	compose_link_message: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["WalletToLink"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["LinkMessage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	link_wallet: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["LinkSignature"];
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	unlink_wallet: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	sign_spending: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["Spending"];
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	withdraw_coins: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewWithdrawal"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["LedgerEntry"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_wallet: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Wallet"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_wallet_entries: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["LedgerEntryPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_wallet_stakes: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["StakePage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	find_recipient: {
		parameters: {
			query: {
				name: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Person"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	send_coins: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewTransfer"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["LedgerEntry"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_supply: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Supply"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_fund_entries: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["LedgerEntryPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_game_coins: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["GameCoins"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_own_penalties: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["PenaltyPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_player_file: {
		parameters: {
			query: {
				/** @description Or his id. */
				name: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["PlayerFile"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_penalties: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["PenaltyPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	impose_penalty: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewPenalty"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Penalty"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	lift_penalty: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
				penalty: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	verify_player: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	withdraw_verification: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_moderators: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["PersonPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	appoint_moderator: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	dismiss_moderator: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_moderator_acts: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ModeratorActPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_boards: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumBoardPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_threads: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path: {
				board: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumThreadPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	open_thread: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				board: string;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewThread"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumThread"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_thread: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumThread"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_posts: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumPostPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	write_post: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewPost"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumPost"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	edit_post: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
				number: number;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["EditedPost"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumPost"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	delete_post: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
				number: number;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	report_post: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
				number: number;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewForumReport"];
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	preview_post: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewPost"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["PostContent"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	search_forums: {
		parameters: {
			query: {
				q: string;
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumHitPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_own_posts: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumPostPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_forum_reports: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumReportPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	moderate_thread: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["ThreadChanges"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["ForumThread"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	hide_post: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
				number: number;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	restore_post: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
				number: number;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	dismiss_reports: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
				number: number;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_court_terms: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CourtTerms"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_decided_cases: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CaseSummaryPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	bring_case: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewCase"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CourtCase"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_case: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CourtCase"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	withdraw_case: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CourtCase"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_evidence: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CaseLinePage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	answer_charge: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["ChargeAnswer"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CourtCase"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	commit_vote: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["SealedVote"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CourtCase"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	reveal_vote: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["OpenedVote"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CourtCase"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	appeal_verdict: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CourtCase"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	accept_verdict: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CourtCase"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_own_cases: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CaseSummaryPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_jury_ticket: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["JuryTicket"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	take_jury_ticket: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["JuryTicket"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	return_jury_ticket: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["JuryTicket"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_referred_cases: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CaseSummaryPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	rule_on_case: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["CaseRuling"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["CourtCase"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_queues: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["LobbyQueuePage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_open_tables: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["LobbyTablePage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	join_queue: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody?: {
			content: {
				/**
				 * @example {
				 *       "format": "serial",
				 *       "hour": 18
				 *     }
				 */
				"application/json": components["schemas"]["QueueChoice"] | null;
			};
		};
		responses: {
			/** @description Taken up. */
			202: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Queued"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	leave_queue: {
		parameters: {
			query?: {
				hour?: number;
			};
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				format: "immersion" | "serial" | "blitz";
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	answer_roll_call: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_own_games: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["OwnGamePage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_notifications: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["NotificationPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	count_unread_notifications: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["UnreadNotifications"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	mark_notifications_read: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["ReadingMarks"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["UnreadNotifications"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_notification_setup: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["NotificationSetup"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	set_notification_preferences: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["PreferenceChanges"];
			};
		};
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["NotificationPreferences"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	set_mail_address: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewMailAddress"];
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	remove_mail_address: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	confirm_mail_address: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["MailAddressConfirmation"];
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	unsubscribe_from_mail: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				code: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	subscribe_to_push: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewPushSubscription"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["PushSubscription"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	unsubscribe_from_push: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_profile: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["PlayerProfile"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_results: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["GameResultPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_trophies: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["TrophyPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	read_record_book: {
		parameters: {
			query?: {
				/** @description By default, all time. */
				season?: string;
				/** @description Start at this player's line. */
				player?: string;
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path: {
				book: "rating" | "wins" | "coins" | "captures" | "reliability";
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["RecordLinePage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_seasons: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["SeasonPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_vacancies: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["VacancyPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	take_vacancy: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Seated"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	vote_to_pause: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: {
			content: {
				"application/json": components["schemas"]["PauseLength"] | null;
			};
		};
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	withdraw_vote_to_pause: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	vote_to_resume: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	withdraw_vote_to_resume: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_tournaments: {
		parameters: {
			query?: {
				status?: "open" | "running" | "finished" | "cancelled";
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["TournamentPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	create_tournament: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path?: never;
			cookie?: never;
		};
		requestBody: {
			content: {
				"application/json": components["schemas"]["NewTournament"];
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Tournament"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_own_tournaments: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["TournamentPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_tournament: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Tournament"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	cancel_tournament: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	call_off_tournament: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	start_tournament: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Tournament"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	enter_tournament: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: {
			content: {
				"application/json": components["schemas"]["Invitation"] | null;
			};
		};
		responses: {
			/** @description Made. */
			201: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Tournament"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	withdraw_from_tournament: {
		parameters: {
			query?: never;
			header?: {
				/** @description With the same key, a command has one effect and the same answer, however often and late it is sent. The same key with another body is a 422. A refusal does not use it up. */
				"Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
			};
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description Done. */
			204: {
				headers: {
					[name: string]: unknown;
				};
				content?: never;
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_tournament_standings: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path: {
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["TournamentStandingPage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	list_tournament_tables: {
		parameters: {
			query?: {
				/** @description The `next` of the page before. */
				after?: string;
			};
			header?: never;
			path: {
				id: string;
				n: number;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["TournamentTablePage"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_tournament_table: {
		parameters: {
			query?: never;
			header?: never;
			path: {
				/** @description The game's id. */
				id: string;
			};
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["TournamentTable"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_health: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Health"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_readiness: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Health"];
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
	get_metrics: {
		parameters: {
			query?: never;
			header?: never;
			path?: never;
			cookie?: never;
		};
		requestBody?: never;
		responses: {
			/** @description The answer. */
			200: {
				headers: {
					[name: string]: unknown;
				};
				content: {
					"text/plain": string;
				};
			};
			"4XX": components["responses"]["Refused"];
			"5XX": components["responses"]["Failed"];
		};
	};
}

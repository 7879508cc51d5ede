# Corners that casebook.yaml misses, in the same form. Within each rule they count from 101.

- case: R1.101
  name: the company of a vacant Longhouse can be supported
  position:
    longhouses:
      Thord: {owner: null, compromised: true}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
      Egil:
        kinsmen:
          Egil: {order: support, company: Thord, action: defend, longhouse: Thord}
  expect:
    battles:
      Thord: {attack: 2, defense: 2, result: held}
    kinsmen: {Egil: true, Thord: true}

- case: R2.101
  name: Hedge does not call back the support of a Defend
  position:
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Aud}
      Aud:
        kinsmen:
          Aud: {order: support, company: Egil, action: defend, longhouse: Egil}
        skald: {order: hedge, longhouse: Aud}
  expect:
    battles:
      Aud: {attack: 1, defense: 0, result: compromised}
    skalds: {Aud: false}

- case: R2.102
  name: a stretched Assault does not trigger a Hedge
  position:
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: stretch, action: assault, longhouse: Egil}
      Egil:
        kinsmen:
          Egil: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: hedge, longhouse: Egil}
  expect:
    battles:
      Egil: {attack: 1, defense: 0, result: compromised}
      Thord: {attack: 2, defense: 1, result: compromised}
    skalds: {Aud: true, Egil: false}

- case: R2.103
  name: a hedged company defends the hedged Longhouse, not its own
  position:
    longhouses:
      Egil: {owner: Aud, compromised: false}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Aud}
      Aud:
        kinsmen:
          Egil: {order: support, company: Gunnar, action: assault, longhouse: Thord}
        skald: {order: hedge, longhouse: Aud}
  expect:
    battles:
      Aud: {attack: 1, defense: 2, result: held}
    kinsmen: {Egil: true}

- case: R4.101
  name: a company does not stretch to where it already is
  position:
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Egil:
        kinsmen:
          Egil: {order: support, company: Njal, action: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: stretch, action: assault, longhouse: Thord}
  expect:
    longhouses:
      Thord: {owner: Njal, compromised: false}
    skalds: {Aud: false}

- case: R4.102
  name: a stretched support is wasted on a tie for the most companies
  position:
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Egil:
        kinsmen:
          Egil: {order: support, company: Njal, action: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: stretch, action: support, longhouse: Gudrid}
      Gunnar:
        kinsmen:
          Gunnar: {order: assault, longhouse: Gudrid}
      Hallgerd:
        kinsmen:
          Hallgerd: {order: assault, longhouse: Gudrid}
  expect:
    battles:
      Gudrid: {attack: 2, defense: 1, result: compromised}
      Thord: {attack: 2, defense: 1, result: compromised}
    kinsmen: {Aud: false}
    skalds: {Aud: false}

- case: R4.103
  name: a stretched support joins a party that a Stretch has just made
  position:
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Egil:
        kinsmen:
          Egil: {order: support, company: Njal, action: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: stretch, action: support, longhouse: Gudrid}
      Gunnar:
        kinsmen:
          Gunnar: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: stretch, action: assault, longhouse: Gudrid}
  expect:
    battles:
      Gudrid: {attack: 2, defense: 1, result: compromised}
    skalds: {Aud: true, Gunnar: true}

- case: R4.104
  name: a bound supporter who stretches away frees the party
  position:
    comms:
    - {between: [Aud, Thord]}
    pledges:
      Aud: {Thord: allies}
      Thord: {Aud: allies}
    points:
      Thord: {diplomat: 3}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Egil:
        kinsmen:
          Egil: {order: support, company: Njal, action: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: stretch, action: assault, longhouse: Gudrid}
      Thord:
        skald: {order: bind, gothi: Aud}
  expect:
    battles:
      Thord: {attack: 2, defense: 1, result: compromised}
    skalds: {Aud: true, Thord: false}

- case: R4.105
  name: a bound Gothi who stretches in zeroes the party that he joins
  position:
    comms:
    - {between: [Aud, Gudrid]}
    pledges:
      Aud: {Gudrid: allies}
      Gudrid: {Aud: allies}
    points:
      Gudrid: {diplomat: 3}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Egil:
        kinsmen:
          Egil: {order: support, company: Njal, action: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: stretch, action: support, longhouse: Gudrid}
      Gunnar:
        kinsmen:
          Gunnar: {order: assault, longhouse: Gudrid}
      Gudrid:
        skald: {order: bind, gothi: Aud}
  expect:
    battles:
      Gudrid: {attack: 0, defense: 1, result: held}
    skalds: {Aud: true, Gudrid: true}

- case: enjoin.101
  name: a bystander's Enjoin stops a breach
  position:
    points:
      Egil: {diplomat: 3}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
      Egil:
        skald: {order: enjoin, leader: Njal, supporters: [Aud], longhouse: Thord}
  expect:
    battles:
      Thord: {attack: 2, defense: 1, result: held}
    skalds: {Egil: true}

- case: enjoin.102
  name: matching one of two parties holds off both
  position:
    points:
      Thord: {diplomat: 3}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: assault, longhouse: Thord}
      Thord:
        skald: {order: enjoin, leader: Njal, supporters: [], longhouse: Thord}
  expect:
    battles:
      Thord: {attack: 2, defense: 1, result: held}
    kinsmen: {Aud: false, Njal: false}

- case: bind.101
  name: a bound party fails though the Longhouse is breached
  position:
    comms:
    - {between: [Egil, Thord]}
    pledges:
      Egil: {Thord: allies}
      Thord: {Egil: allies}
    points:
      Thord: {diplomat: 3}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
      Egil:
        kinsmen:
          Egil: {order: assault, longhouse: Thord}
      Thord:
        skald: {order: bind, gothi: Egil}
  expect:
    battles:
      Thord: {attack: 2, defense: 1, result: compromised}
    kinsmen: {Egil: false, Njal: true}
    skalds: {Thord: true}

- case: R6.101
  name: two berserkers who tie leave a Longhouse vacant
  position:
    longhouses:
      Egil: {owner: Aud, compromised: false}
      Gudrid: {owner: Aud, compromised: false}
      Gunnar: {owner: Njal, compromised: false}
      Hallgerd: {owner: Njal, compromised: false}
      Thord: {owner: Thord, compromised: true}
    comms:
    - {between: [Aud, Njal]}
    pledges:
      Aud: {Njal: allies}
      Njal: {Aud: allies}
    points:
      Aud: {battlelord: 3}
      Njal: {battlelord: 3}
    orders:
      Aud:
        kinsmen:
          Aud: {order: assault, longhouse: Njal}
        skald: {order: berserker}
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Aud}
        skald: {order: berserker}
  expect:
    battles:
      Thord: {attack: 2, defense: 1, result: vacated}
    vanquished: [Thord]
    kinsmen: {Thord: false}

- case: R6.102
  name: a berserker with nowhere to strike fails
  position:
    longhouses:
      Aud: {owner: Njal, compromised: false}
      Egil: {owner: Njal, compromised: false}
      Gudrid: {owner: Njal, compromised: false}
      Gunnar: {owner: Njal, compromised: false}
      Hallgerd: {owner: Njal, compromised: false}
    points:
      Njal: {battlelord: 3}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
          Aud: {order: assault, longhouse: Thord}
        skald: {order: berserker}
  expect:
    kinsmen: {Njal: true}
    skalds: {Njal: false}

- case: R9.101
  name: the Skald of a Gothi who falls still acts
  position:
    longhouses:
      Thord: {owner: Thord, compromised: true}
    comms:
    - {between: [Aud, Njal]}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
      Thord:
        skald: {order: disrupt, between: [Aud, Njal]}
  expect:
    vanquished: [Thord]
    disrupted: [[Aud, Njal]]
    points:
      Thord: {spy: 2}

- case: R10.101
  name: gifts to a giver do not save his own gifts
  position:
    longhouses:
      Thord: {owner: Gunnar, compromised: true}
      Egil: {owner: Hallgerd, compromised: false}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
      Gunnar:
        gifts: {Gunnar: Aud}
      Hallgerd:
        gifts: {Egil: Gunnar}
  expect:
    longhouses:
      Gunnar: {owner: Gunnar, compromised: false}
      Egil: {owner: Gunnar, compromised: false}
      Thord: {owner: Njal, compromised: false}

- case: R10.102
  name: a capture lets a gift stand
  position:
    longhouses:
      Thord: {owner: Gunnar, compromised: true}
      Hallgerd: {owner: Hallgerd, compromised: true}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
      Gunnar:
        kinsmen:
          Gunnar: {order: assault, longhouse: Hallgerd}
        gifts: {Gunnar: Egil}
      Hallgerd:
        kinsmen:
          Hallgerd: {order: assault, longhouse: Egil}
  expect:
    longhouses:
      Gunnar: {owner: Egil, compromised: false}
      Hallgerd: {owner: Gunnar, compromised: false}

- case: contact.101
  name: two who draw each other both succeed and open one Comm
  position:
    longhouses:
      Egil: {owner: Njal, compromised: false}
      Gudrid: {owner: Njal, compromised: false}
      Gunnar: {owner: Njal, compromised: false}
      Hallgerd: {owner: Njal, compromised: false}
      Thord: {owner: Njal, compromised: false}
    orders:
      Aud:
        skald: {order: contact}
      Njal:
        skald: {order: contact}
  expect:
    comms: [[Aud, Njal]]
    skalds: {Aud: true, Njal: true}

- case: leak.101
  name: a Mask does not stop a Leak, and everyone then knows the Comm
  position:
    comms:
    - {between: [Aud, Njal], lines: 1}
    orders:
      Aud:
        skald: {order: mask}
      Egil:
        skald: {order: leak, between: [Aud, Njal]}
      Thord:
        skald: {order: leak, between: [Njal, Aud]}
  expect:
    published: [[Aud, Njal]]
    known:
      Gunnar: [[Aud, Njal]]
      Aud: []

- case: leak.102
  name: a Comm with only earlier lines cannot be leaked
  position:
    comms:
    - {between: [Aud, Njal], earlier_lines: 9}
    orders:
      Egil:
        skald: {order: leak, between: [Aud, Njal]}
      Thord:
        skald: {order: leak, between: [Aud, Njal]}
  expect:
    published: []
    skalds: {Egil: false, Thord: false}

- case: recon.101
  name: halves round up, and a masked end has no name
  position:
    comms:
    - {between: [Aud, Njal], lines: 1}
    - {between: [Egil, Njal], earlier_lines: 7}
    known:
      Aud: [[Egil, Njal]]
    orders:
      Aud:
        skald: {order: recon, gothi: Njal}
      Egil:
        skald: {order: mask}
  expect:
    intel:
      Aud:
        shares:
        - {gothi: null, share: 88}
        - {gothi: Aud, share: 13}

- case: recon.102
  name: a target with no Comms gives an empty list
  position:
    orders:
      Aud:
        skald: {order: recon, gothi: Njal}
  expect:
    intel:
      Aud:
        shares: []
    skalds: {Aud: true}

- case: intercept.101
  name: the point that makes a Ghost does not lift this turn's redaction
  position:
    comms:
    - {between: [Egil, Njal], lines: 1}
    points:
      Aud: {spy: 2}
    orders:
      Aud:
        skald: {order: intercept}
  expect:
    intel:
      Aud: {redacted: true}
    points:
      Aud: {spy: 3}

- case: tap.101
  name: a pledge made this turn does not spoil the guess
  position:
    comms:
    - {between: [Egil, Njal]}
    points:
      Aud: {spy: 3}
    orders:
      Aud:
        skald: {order: tap, between: [Egil, Njal], relationship: contact}
      Egil:
        pledges: {Njal: allies}
      Njal:
        pledges: {Egil: allies}
  expect:
    skalds: {Aud: true}
    pledges:
      Egil: {Njal: allies}
      Njal: {Egil: allies}

- case: harvest.101
  name: his own Comm with the victim yields nothing
  position:
    longhouses:
      Thord: {owner: Thord, compromised: true}
    comms:
    - {between: [Njal, Thord], lines: 4}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
        skald: {order: harvest}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
  expect:
    vanquished: [Thord]
    skalds: {Njal: false}
    intel: {}

- case: P1.101
  name: no cover story when the leader gives his old home away
  position:
    longhouses:
      Thord: {owner: Thord, compromised: true}
      Gunnar: {owner: Njal, compromised: true}
    points:
      Aud: {battlelord: 3}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
          Gunnar: {order: support, company: Njal, action: assault, longhouse: Thord}
        gifts: {Njal: Egil}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: puppeth, gothi: Thord}
      Egil:
        kinsmen:
          Egil: {order: assault, longhouse: Gunnar}
  expect:
    vanquished: [Thord]
    puppets: {}
    skalds: {Aud: false}

- case: P1.102
  name: a sender who falls himself makes no puppet
  position:
    longhouses:
      Thord: {owner: Thord, compromised: true}
      Aud: {owner: Aud, compromised: true}
    points:
      Aud: {battlelord: 3}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: puppeth, gothi: Thord}
      Egil:
        kinsmen:
          Egil: {order: assault, longhouse: Aud}
  expect:
    vanquished: [Aud, Thord]
    puppets: {}

- case: P1.103
  name: a draw picks one of two senders
  position:
    points:
      Aud: {battlelord: 3}
      Egil: {battlelord: 3}
    orders:
      Njal:
        kinsmen:
          Njal: {order: assault, longhouse: Thord}
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: puppeth, gothi: Thord}
      Egil:
        kinsmen:
          Egil: {order: support, company: Njal, action: assault, longhouse: Thord}
        skald: {order: puppeth, gothi: Thord}
  expect:
    puppets: {Thord: Egil}
    skalds: {Aud: false, Egil: true}

- case: P4.101
  name: a puppet's Comm can be intercepted
  position:
    longhouses:
      Thord: {owner: Njal, compromised: false}
    puppets: {Thord: Aud}
    comms:
    - {between: [Egil, Thord], lines: 2}
    orders:
      Gunnar:
        skald: {order: intercept}
  expect:
    intel:
      Gunnar:
        comms: [[Egil, Thord]]
    comms: []

- case: P4.102
  name: a peace that pays the puppet fails
  position:
    longhouses:
      Egil: {owner: Njal, compromised: false}
      Gudrid: {owner: Njal, compromised: false}
      Gunnar: {owner: Njal, compromised: false}
      Hallgerd: {owner: Njal, compromised: false}
      Thord: {owner: Njal, compromised: false}
    puppets: {Thord: Aud}
    orders:
      Aud:
        skald: {order: sue_for_peace, allocation: {Aud: '6', Thord: '1'}}
      Njal:
        skald: {order: sue_for_peace, allocation: {Aud: '6', Thord: '1'}}
  expect:
    ending: null
    skalds: {Aud: false, Njal: false}

- case: E1.101
  name: supporting a Defend is not Defending
  position:
    longhouses:
      Egil: {owner: Njal, compromised: false}
      Gudrid: {owner: Njal, compromised: false}
      Gunnar: {owner: Njal, compromised: false}
      Hallgerd: {owner: Njal, compromised: false}
      Thord: {owner: Njal, compromised: false}
    orders:
      Aud:
        skald: {order: sue_for_peace, allocation: {Aud: '7'}}
      Njal:
        kinsmen:
          Njal: {order: support, company: Aud, action: defend, longhouse: Aud}
        skald: {order: sue_for_peace, allocation: {Aud: '7'}}
  expect: {ending: null}

- case: E1.102
  name: peace comes before winter
  position:
    longhouses:
      Egil: {owner: Njal, compromised: false}
      Gudrid: {owner: Njal, compromised: false}
      Gunnar: {owner: Njal, compromised: false}
      Hallgerd: {owner: Njal, compromised: false}
      Thord: {owner: Njal, compromised: false}
    turn: 60
    orders:
      Aud:
        skald: {order: sue_for_peace, allocation: {Aud: '7', Njal: '0'}}
      Njal:
        skald: {order: sue_for_peace, allocation: {Aud: '7'}}
  expect:
    ending:
      kind: peace
      payout: {Aud: '7'}

- case: E3.101
  name: silence comes before winter
  position: {turn: 60, silent_turns: 2}
  expect:
    ending:
      kind: void
      payout: {}

- case: E4.101
  name: vacant Longhouses are not counted, and the first by name takes what is left
  position:
    turn: 60
    longhouses:
      Aud: {owner: null, compromised: true}
  expect:
    ending:
      kind: winter
      payout: {Egil: '1.16667', Gudrid: '1.166666', Thord: '1.166666'}

- case: O4.101
  name: supporting an Assault on his own Longhouse
  position:
    orders:
      Aud:
        kinsmen:
          Aud: {order: support, company: Njal, action: assault, longhouse: Aud}
  refused: true

- case: O4.102
  name: enjoining a leader who is his own supporter
  position:
    points:
      Aud: {diplomat: 3}
    orders:
      Aud:
        skald: {order: enjoin, leader: Njal, supporters: [Njal], longhouse: Aud}
  refused: true

- case: O4.103
  name: binding a Gothi who has not pledged back
  position:
    comms:
    - {between: [Aud, Njal]}
    pledges:
      Aud: {Njal: defense_pact}
    points:
      Aud: {diplomat: 3}
    orders:
      Aud:
        skald: {order: bind, gothi: Njal}
  refused: true

- case: O4.104
  name: a share with seven decimals
  position:
    orders:
      Aud:
        skald: {order: sue_for_peace, allocation: {Aud: '6.9999999', Njal: '0.0000001'}}
  refused: true

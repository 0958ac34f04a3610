package webserver

import (
	"net"
	"net/netip"
	"slices"
)

// Network is a local network, and this computer's address in it.
type Network struct {
	// Name is the system's for the adapter, such as "Wi-Fi".
	Name    string
	Address netip.Addr
}

// LocalNetworks returns the networks that a phone may be on too, the likeliest first. It opens nothing.
func LocalNetworks() ([]Network, error) {
	adapters, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	var networks []Network
	for _, adapter := range adapters {
		if adapter.Flags&net.FlagRunning == 0 || adapter.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addresses, _ := adapter.Addrs() // one that has just gone has none
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				networks = append(networks, Network{Name: adapter.Name, Address: prefix.Addr()})
			}
		}
	}
	return private(networks), nil
}

// private leaves out every address that the internet could reach, and sorts the rest. Home routers
// give out 192.168.x.x or else 10.x.x.x, while 172.x.x.x is as a rule a virtual machine's or a container's.
func private(networks []Network) []Network {
	networks = slices.DeleteFunc(networks, func(n Network) bool { return !n.Address.Is4() || !n.Address.IsPrivate() })
	rank := func(n Network) int { return slices.Index([]byte{192, 10, 172}, n.Address.As4()[0]) }
	slices.SortStableFunc(networks, func(a, b Network) int { return rank(a) - rank(b) })
	return networks
}
